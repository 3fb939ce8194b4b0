import { randomBytes } from 'node:crypto';
import { byId, type Database, type Session } from '@catraca/platform';
import { ConsumerState } from '../tables.js';

const GENERATION = 'generation';

interface Partition {
  topic: string;
  partition: number;
}

export interface Position extends Partition {
  /** The first offset whose message the database does not hold. */
  nextOffset: number;
}

export interface Progress {
  nextOffsetIn: (at: Partition) => number;
  /** Part of Redis's keys for applied events. It changes whenever the database may have lost some. */
  generation: string;
}

const idOf = ({ topic, partition }: Partition): string => `offset:${topic}:${partition}`;

export function storePositions(session: Session, positions: Position[]): Promise<void> {
  const rows = positions.map((it) => ({ id: idOf(it), value: String(it.nextOffset) }));
  return session.upsert(ConsumerState, rows);
}

export function renewGeneration(session: Session): Promise<void> {
  const value = randomBytes(6).toString('base64url');
  return session.upsert(ConsumerState, [{ id: GENERATION, value }]);
}

export async function readProgress(database: Database, partitions: Partition[]): Promise<Progress> {
  const ids = [GENERATION, ...partitions.map(idOf)];
  const state = byId(await database.read((session) => session.findBy(ConsumerState, 'id', ids)));
  const generation = state.get(GENERATION)?.value;
  if (generation)
    return { generation, nextOffsetIn: (at) => Number(state.get(idOf(at))?.value ?? 0) };
  await database.transaction(renewGeneration);
  return readProgress(database, partitions);
}
