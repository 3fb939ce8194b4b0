import { randomBytes } from 'node:crypto';
import { byId, type Database, type Session } from '@catraca/platform';
import { ConsumerState } from '../tables.js';

const GENERATION = 'generation';

export interface Position {
  topic: string;
  partition: number;
  /** The first offset whose message the database does not hold. */
  nextOffset: number;
}

export interface Progress {
  nextOffsetIn: (at: Position) => number;
  /** Part of Redis's keys for applied events. It changes whenever the database may have lost some. */
  generation: string;
}

const idOf = ({ topic, partition }: Position): string => `offset:${topic}:${partition}`;

export function storePositions(session: Session, positions: Position[]): Promise<void> {
  const rows = positions.map((it) => ({ id: idOf(it), value: String(it.nextOffset) }));
  return session.upsert(ConsumerState, rows);
}

export function renewGeneration(session: Session): Promise<void> {
  const value = randomBytes(6).toString('base64url');
  return session.upsert(ConsumerState, [{ id: GENERATION, value }]);
}

export async function readProgress(database: Database, positions: Position[]): Promise<Progress> {
  const ids = [GENERATION, ...positions.map(idOf)];
  const state = byId(await database.read((session) => session.findBy(ConsumerState, 'id', ids)));
  const generation = state.get(GENERATION)?.value;
  if (generation)
    return { generation, nextOffsetIn: (at) => Number(state.get(idOf(at))?.value ?? 0) };
  await database.transaction(renewGeneration);
  return readProgress(database, positions);
}
