import { useInterval, useWindowEvent } from '@mantine/hooks';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import { api } from '../api/client.js';
import { buildingsOf } from '../live/building-select.js';
import { currentPerson, currentSession } from '../session/session.js';
import {
  isExpired,
  keepList,
  keepTicks,
  readKeptList,
  readTicks,
  type EvacuationList,
  type Ticks,
} from './device-store.js';

const REFRESH_MS = 60_000;
const TIMEOUT_MS = 30_000;

/** All that the reader may see, so that any building can be chosen with no network. */
async function fetchList(): Promise<EvacuationList> {
  const reader = currentPerson() ?? '';
  const readAt = Date.now();
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const [{ nextCursor, ...people }, rooms, { timeZone }] = await Promise.all([
    api.get('/evacuation', { signal }),
    api.all('/rooms', { signal }),
    api.get('/campus', { signal }),
  ]);
  const limitedTo = currentSession()?.me.buildings;
  const list = { ...people, limitedTo, buildings: buildingsOf(rooms), readAt, timeZone };
  // A full disk must not keep the list off the screen.
  await keepList(reader, list).catch(() => undefined);
  return list;
}

/** The server's list, and until that comes, the one on the device. */
export function useEvacuationList(
  isRollCall: boolean,
  now: number,
): Pick<UseQueryResult<EvacuationList>, 'data' | 'error' | 'isFetching' | 'refetch'> {
  const kept = useQuery({ queryKey: ['kept evacuation'], queryFn: readKeptList, gcTime: 0 });
  // It holds still during a roll call, so that no name moves from under a finger.
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['/evacuation'],
    queryFn: fetchList,
    gcTime: 0,
    refetchInterval: !isRollCall && REFRESH_MS,
    refetchIntervalInBackground: true,
    refetchOnWindowFocus: !isRollCall,
    refetchOnReconnect: !isRollCall,
  });
  const list = data ?? kept.data;
  const isUsable = list && !isExpired(list.readAt, now);
  return { data: isUsable ? list : undefined, error, isFetching, refetch };
}

export function useTicks(): {
  ticks: Ticks;
  tick: (key: string, isFound: boolean) => void;
  clear: () => void;
} {
  const [ticks, setTicks] = useState(readTicks);
  // Another tab may tick too, and ticks expire.
  const readAgain = (): void => setTicks(readTicks());
  useWindowEvent('storage', readAgain);
  useInterval(readAgain, REFRESH_MS, { autoInvoke: true });
  const change = useCallback((next: Ticks) => {
    setTicks(next);
    keepTicks(next);
  }, []);
  const tick = useCallback(
    (key: string, isFound: boolean) => {
      const { [key]: _, ...others } = readTicks();
      change(isFound ? { ...others, [key]: Date.now() } : others);
    },
    [change],
  );
  return { ticks, tick, clear: () => change({}) };
}
