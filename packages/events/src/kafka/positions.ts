import { randomBytes } from 'node:crypto';
import { byId, type Database, type Session } from '@catraca/platform';
import { ConsumerState } from '../tables.js';

const GENERATION = 'generation';

export interface Partition {
  topic: string;
  partition: number;
}

export interface Position {
  /** The first offset whose message this database does not hold. */
  nextOffset: number;
  /** Changes whenever the database may have lost events that Redis has marks for. */
  generation: string;
}

const idOf = ({ topic, partition }: Partition): string => `offset:${topic}:${partition}`;

export function storeOffset(session: Session, at: Partition, nextOffset: number): Promise<void> {
  return session.upsert(ConsumerState, [{ id: idOf(at), value: String(nextOffset) }]);
}

export function renewGeneration(session: Session): Promise<void> {
  const value = randomBytes(6).toString('base64url');
  return session.upsert(ConsumerState, [{ id: GENERATION, value }]);
}

export async function readPosition(database: Database, at: Partition): Promise<Position> {
  const state = byId(
    await database.read((session) => session.findBy(ConsumerState, 'id', [GENERATION, idOf(at)])),
  );
  const generation = state.get(GENERATION)?.value;
  if (generation) return { generation, nextOffset: Number(state.get(idOf(at))?.value ?? 0) };
  await database.transaction(renewGeneration);
  return readPosition(database, at);
}
