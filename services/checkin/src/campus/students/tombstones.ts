import { publish, tombstoner, type Tombstoner } from '@catraca/events';
import {
  byId,
  idsOf,
  isoTime,
  message,
  Problem,
  type Platform,
  type Session,
} from '@catraca/platform';
import { revised } from '../rows.js';
import { Erasure, Tombstone } from './erasure.entities.js';

/** What would identify an erased student again. */
export interface Identifiers {
  matricula?: string;
  cpf?: string | null;
  /** The subject of their `StudentSynced` events. */
  entry?: string;
}

export const ERASED = message(
  'student_erased',
  'This student was erased. An administrator can lift the erasure.',
);

/** The card gets no tombstone, because it may be handed to somebody else. */
export function tombstonesOf(person: Identifiers, tombstoneOf: Tombstoner): string[] {
  return (['matricula', 'cpf', 'entry'] as const).flatMap((kind) => {
    const value = person[kind];
    return value ? tombstoneOf(kind, value) : [];
  });
}

/**
 * Those of `people` who were erased, each with the id of the erasure. Call it after looking them up
 * among the students, so that an erasure which commits in between is seen by one of the two reads.
 */
export async function findErased<T extends Identifiers>(
  session: Session,
  platform: Platform,
  people: T[],
): Promise<Map<T, string>> {
  const tombstoneOf = tombstoner(platform);
  const hashed = people.map((person) => ({ person, ids: tombstonesOf(person, tombstoneOf) }));
  const hashes = hashed.flatMap(({ ids }) => ids);
  const found = byId(await session.findBy(Tombstone, 'id', hashes));
  return new Map(
    hashed.flatMap(({ person, ids }) =>
      ids.flatMap((id) => found.get(id) ?? []).map(({ erasureId }) => [person, erasureId] as const),
    ),
  );
}

export async function refuseErased(
  session: Session,
  platform: Platform,
  person: Identifiers,
): Promise<void> {
  if ((await findErased(session, platform, [person])).size === 0) return;
  throw new Problem(409, 'student_erased', ERASED);
}

/** Stores and publishes an erasure. If it was lifted, its tombstones are deleted too. */
export async function announceErasure(session: Session, erasure: Erasure): Promise<void> {
  const { id, erasedAt, liftedAt, updatedAt, version } = erasure;
  const tombstones = idsOf(await session.findBy(Tombstone, 'erasureId', [id]));
  const data = {
    studentId: id,
    erasedAt: isoTime(erasedAt),
    tombstones,
    lifted: liftedAt !== null,
    version,
  };
  await session.upsert(Erasure, [erasure]);
  await publish(session, [{ type: 'StudentErased', subject: id, time: updatedAt, data }]);
  if (data.lifted) await session.delete(Tombstone, tombstones);
}

/** Sync has stored an erased student again, so publish the erasure again for it to delete the record. */
export async function repeatErasures(
  session: Session,
  platform: Platform,
  erased: Map<Identifiers, string>,
): Promise<void> {
  const erasures = await session.lock(Erasure, [...erased.values()]);
  const standing = byId(erasures.filter(({ liftedAt }) => liftedAt === null));
  const tombstoneOf = tombstoner(platform);
  await session.insertMissing(
    Tombstone,
    [...erased].flatMap(([{ entry }, erasureId]) =>
      entry && standing.has(erasureId) ? { id: tombstoneOf('entry', entry), erasureId } : [],
    ),
  );
  for (const erasure of standing.values()) await announceErasure(session, revised(erasure));
}
