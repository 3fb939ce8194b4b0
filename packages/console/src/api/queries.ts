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
import { currentSession, onSessionChange } from '../session/session.js';
import { api, ApiError, withQuery } from './client.js';

export interface Page<T> {
  items: T[];
  nextCursor: string | null;
}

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
let cachedFor = currentSession()?.token;
onSessionChange(() => {
  if (cachedFor !== currentSession()?.token) queryClient.clear();
  cachedFor = currentSession()?.token;
});

export function useResource<T>(path: string, options?: Options<T>): UseQueryResult<T> {
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => api<T>('GET', path, { signal }),
    ...options,
  });
}

/** A long list, a page at a time. `<More>` fetches the next one. */
export function usePages<T>(
  path: string,
  limit = 50,
  refetchInterval?: number,
): UseInfiniteQueryResult<T[]> {
  return useInfiniteQuery({
    queryKey: [path, 'pages', limit],
    refetchInterval,
    initialPageParam: '',
    queryFn: ({ pageParam: cursor, signal }) =>
      api<Page<T>>('GET', withQuery(path, { limit, cursor }), { signal }),
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
}

/** Every page of a list that is known to be short, such as the rooms. */
export async function readWholeList<T>(path: string, signal: AbortSignal): Promise<T[]> {
  const items: T[] = [];
  let cursor: string | null = '';
  while (cursor !== null) {
    const url = withQuery(path, { limit: 1000, cursor });
    const page: Page<T> = await api('GET', url, { signal });
    items.push(...page.items);
    cursor = page.nextCursor;
  }
  return items;
}

export function useWholeList<T>(path: string, options?: Options<T[]>): UseQueryResult<T[]> {
  return useQuery({
    queryKey: [path, 'whole'],
    queryFn: ({ signal }) => readWholeList<T>(path, signal),
    ...options,
  });
}

/** A write, after which everything on show is read again. */
export function useAction<Result, Input = void>(
  act: (input: Input) => Promise<Result>,
): UseMutationResult<Result, Error, Input> {
  return useMutation({ mutationFn: act, onSuccess: () => void queryClient.invalidateQueries() });
}
