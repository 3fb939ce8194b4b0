import {
  ApiError,
  type AnyInput,
  type Argument,
  type Input,
  type Item,
  type ListPath,
  type Path,
  type Reply,
} from '@catraca/api-client';
import {
  QueryClient,
  useInfiniteQuery,
  useMutation,
  useQuery,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
} from '@tanstack/react-query';
import { currentPerson, currentSession, onSessionChange } from '../session/session.js';
import { api } from './client.js';

type Options<T> = Omit<UseQueryOptions<T>, 'queryKey' | 'queryFn'>;

export const queryClient = new QueryClient({
  defaultOptions: {
    // The server may be on this machine, so the browser's idea of "offline" decides nothing.
    mutations: { networkMode: 'always' },
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: (failures, error) => failures < 1 && error instanceof ApiError && error.isTransient,
    },
  },
});

// What one person was allowed to read is never shown to the next.
let cachedFor = currentPerson();
let wasExpired = currentSession()?.isExpired;
onSessionChange(() => {
  const isExpired = currentSession()?.isExpired;
  if (cachedFor !== currentPerson()) queryClient.clear();
  else if (wasExpired && !isExpired) void queryClient.invalidateQueries();
  [cachedFor, wasExpired] = [currentPerson(), isExpired];
});

/** A request, and the options of its query. */
type Reading<P extends Path, Data> = Argument<Input<P> & Options<Data>>;

/** The hooks' own signatures check each route's types. */
const read = api as unknown as Record<
  'get' | 'all',
  <T>(path: string, input: AnyInput) => Promise<T>
>;

function queryOf<T>(how: 'get' | 'all', route: string, input: AnyInput = {}): UseQueryOptions<T> {
  const { path, query, ...options } = input;
  return {
    ...options,
    queryKey: [how, route, path, query],
    queryFn: ({ signal }) => read[how](route, { path, query, signal }),
  };
}

export function useGet<P extends Path>(
  route: P,
  ...[input]: Reading<P, Reply<P>>
): UseQueryResult<Reply<P>> {
  return useQuery(queryOf<Reply<P>>('get', route, input));
}

/** Every page of a list that is known to be short, such as the rooms. */
export function useFullList<P extends ListPath>(
  route: P,
  ...[input]: Reading<P, Item<P>[]>
): UseQueryResult<Item<P>[]> {
  return useQuery(queryOf<Item<P>[]>('all', route, input));
}

/** A long list, a page at a time. `<PagedTable>` or `<More>` fetches the next one. */
export function usePagedList<P extends ListPath>(
  route: P,
  ...[input]: Argument<Input<P> & { refetchInterval?: number; enabled?: boolean }>
): UseInfiniteQueryResult<Item<P>[]> {
  const { path, query }: AnyInput = input ?? {};
  return useInfiniteQuery({
    queryKey: ['pages', route, path, query],
    refetchInterval: input?.refetchInterval,
    enabled: input?.enabled,
    initialPageParam: '',
    queryFn: ({
      pageParam: cursor,
      signal,
    }): Promise<{ items: Item<P>[]; nextCursor: string | null }> =>
      read.get(route, { path, query: { limit: 50, ...query, cursor }, signal }),
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}

/** Reads everything on show again. */
export const refreshAll = (): void => void queryClient.invalidateQueries();

/** A write, after which everything on show is read again. */
export function useAction<Result, Input = void>(
  act: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  return useMutation({ mutationFn: act, onSuccess: refreshAll });
}
