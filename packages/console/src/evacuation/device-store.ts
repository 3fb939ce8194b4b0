import type { Evacuee } from '@catraca/api-client';
import { openDB, type IDBPDatabase } from 'idb';
import { currentPerson, onSessionChange } from '../session/session.js';

/** The list names people, so the device holds it for a day at most, and only for the person who read it. */
const KEPT_MS = 86_400_000;
const SWEEP_MS = 60_000;
const TICKS_KEY = 'catraca.roll-call';
const STORE = 'lists';

export interface EvacuationList {
  items: Evacuee[];
  mayBeInside: Evacuee[];
  /** Empty ones too, to tell a building with nobody in it from one that does not exist. */
  buildings: string[];
  /** Those of the reader's buildings that no room is in. A list that an older release kept has none. */
  unknownBuildings?: string[];
  /** The only buildings that its reader works in. */
  limitedTo?: string[] | null;
  readAt: number;
  /** The campus's. A list that an older release kept has none. */
  timeZone?: string;
}

/** When each person was ticked, by `tickKeyOf`. */
export type Ticks = Record<string, number>;

/** Whoever scans in again after being ticked has gone back inside, and loses the tick. */
export const tickKeyOf = ({ studentId, lastSeenAt }: Evacuee): string =>
  `${studentId} ${lastSeenAt}`;

export const isExpired = (time: number, now = Date.now()): boolean => now - time >= KEPT_MS;

/** A list's key is its reader and its time, so that sweeping need not read it. */
type Key = [reader: string, readAt: number];

let opening: Promise<IDBPDatabase> | undefined;
const database = (): Promise<IDBPDatabase> =>
  (opening ??= openDB('catraca-evacuation', 1, { upgrade: (it) => it.createObjectStore(STORE) }));

export async function keepList(reader: string, list: EvacuationList): Promise<void> {
  const { store, done } = (await database()).transaction(STORE, 'readwrite');
  if (reader !== currentPerson()) return;
  await Promise.all([store.clear(), store.put(list, [reader, list.readAt] satisfies Key), done]);
}

export async function readKeptList(): Promise<EvacuationList | null> {
  await sweepLists();
  const [list] = (await (await database()).getAll(STORE)) as EvacuationList[];
  return list ?? null;
}

async function sweepLists(): Promise<void> {
  const { store, done } = (await database()).transaction(STORE, 'readwrite');
  const keys = (await store.getAllKeys()) as Key[];
  const stale = keys.filter(([reader, at]) => reader !== currentPerson() || isExpired(at));
  await Promise.all([...stale.map((key) => store.delete(key)), done]);
}

export function readTicks(): Ticks {
  const kept = JSON.parse(localStorage.getItem(TICKS_KEY) ?? 'null') as {
    reader: string;
    ticks: Ticks;
  } | null;
  if (!kept || kept.reader !== currentPerson()) return {};
  return Object.fromEntries(Object.entries(kept.ticks).filter(([, at]) => !isExpired(at)));
}

export function keepTicks(ticks: Ticks): void {
  const reader = currentPerson();
  if (Object.keys(ticks).length === 0) localStorage.removeItem(TICKS_KEY);
  else localStorage.setItem(TICKS_KEY, JSON.stringify({ reader, ticks }));
}

/** Deletes what is too old or somebody else's, whichever page is open. */
export function sweepEvacuationData(): void {
  const sweep = (): void => {
    keepTicks(readTicks());
    // A browser that refuses storage has kept nothing.
    sweepLists().catch(() => undefined);
  };
  sweep();
  onSessionChange(sweep);
  setInterval(sweep, SWEEP_MS);
}
