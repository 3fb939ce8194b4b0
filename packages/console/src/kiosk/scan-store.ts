import type { Coded } from '@catraca/api-client/translate';
import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { Scan } from './scan.js';

/** Enough for weeks offline at a busy door. */
const MOST_WAITING = 50_000;

export interface RejectedScan extends Scan, Coded {
  reason: string;
  message: string;
}

interface Schema extends DBSchema {
  waiting: { key: string; value: Scan; indexes: { roomId: string } };
  rejected: { key: string; value: RejectedScan };
}

export interface Backlog {
  waiting: number;
  /** From an earlier pairing. Only a token of their own room can upload them. */
  ofOtherRooms: number;
  rejected: number;
}

/** Opened for each use, because a connection that the browser has dropped never comes back. */
async function withStore<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('catraca-kiosk', 1, {
    upgrade(created) {
      const key = { keyPath: 'idempotencyKey' };
      created.createObjectStore('waiting', key).createIndex('roomId', 'roomId');
      created.createObjectStore('rejected', key);
    },
  });
  return work(database).finally(() => database.close());
}

/** Resolves once the scan is on the disk. */
export function keep(scan: Scan): Promise<void> {
  return withStore(async (database) => {
    if ((await database.count('waiting')) >= MOST_WAITING) throw new Error('The queue is full.');
    const transaction = database.transaction('waiting', 'readwrite', { durability: 'strict' });
    await Promise.all([transaction.done, transaction.store.put(scan)]);
  });
}

export function waitingScans(roomId: string, limit?: number): Promise<Scan[]> {
  return withStore((database) => database.getAllFromIndex('waiting', 'roomId', roomId, limit));
}

/** Forgets the scans that the server has answered, keeping those that it rejected for staff to see. */
export function settle(answered: Scan[], rejected: RejectedScan[]): Promise<void> {
  return withStore(async (database) => {
    const transaction = database.transaction(['waiting', 'rejected'], 'readwrite');
    await Promise.all([
      transaction.done,
      ...answered.map((scan) => transaction.objectStore('waiting').delete(scan.idempotencyKey)),
      ...rejected.map((scan) => transaction.objectStore('rejected').put(scan)),
    ]);
  });
}

export function backlogOf(roomId: string): Promise<Backlog> {
  return withStore(async (database) => {
    const transaction = database.transaction(['waiting', 'rejected']);
    const [all, waiting, rejected] = await Promise.all([
      transaction.objectStore('waiting').count(),
      transaction.objectStore('waiting').index('roomId').count(roomId),
      transaction.objectStore('rejected').count(),
    ]);
    return { waiting, ofOtherRooms: all - waiting, rejected };
  });
}

/** Of all rooms. */
export const countWaiting = (): Promise<number> =>
  withStore((database) => database.count('waiting'));

export const rejectedScans = (): Promise<RejectedScan[]> =>
  withStore((database) => database.getAll('rejected'));

export const forgetRejected = (): Promise<void> =>
  withStore((database) => database.clear('rejected'));
