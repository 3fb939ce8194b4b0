import type { Handler } from '@catraca/events';
import { byId } from '@catraca/platform';
import { Erasure, tombstone, Tombstone } from './erasure.entities.js';

export const ERASURE_CHANNEL = 'erasure';

/** From this commit on, jobs leave the student out. `RosterSweep` deletes what is already stored. */
export const applyErasures: Handler<'StudentErased'> = async (session, events) => {
  const states = events.map(({ data }) => ({ ...data, id: data.studentId }));
  const newest = byId(states.sort((a, b) => a.version - b.version));
  const stored = byId(await session.lock(Erasure, [...newest.keys()]));
  const news = [...newest.values()].filter(
    ({ id, version }) => version > (stored.get(id)?.version ?? 0),
  );
  await session.upsert(
    Erasure,
    news.map(({ id, lifted, version }) => ({ id, lifted, pending: true, version })),
  );
  await session.insertMissing(
    Tombstone,
    news.flatMap(({ id, tombstones }) => tombstones.map((hash) => tombstone(id, hash))),
  );
  session.notifications.add(ERASURE_CHANNEL);
};
