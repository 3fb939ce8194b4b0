import { publish, tombstoner, type Tombstoner } from '@catraca/events';
import { byId, isoTime, Problem, type Platform, type Session } from '@catraca/platform';
import { revised } from '../rows.js';
import { Erasure, Tombstone } from './erasure.entities.js';

export interface Identifiers {
  matricula?: string;
  cpf?: string | null;
  /** The subject of their `StudentSynced` events. */
  entry?: string;
}

export const ERASED_MESSAGE = 'This student was erased. An administrator can lift the erasure.';

/** Not the card, which may be handed to somebody else. */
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
  const found = byId(
    await session.findBy(
      Tombstone,
      'id',
      hashed.flatMap(({ ids }) => ids),
    ),
  );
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
  throw new Problem(409, 'student_erased', ERASED_MESSAGE);
}

export async function announceErasure(session: Session, erasure: Erasure): Promise<void> {
  const { id, erasedAt, liftedAt, updatedAt, version } = erasure;
  const tombstones = (await session.findBy(Tombstone, 'erasureId', [id])).map((it) => it.id);
  const data = {
    studentId: id,
    erasedAt: isoTime(erasedAt),
    tombstones,
    lifted: liftedAt !== null,
    version,
  };
  await session.upsert(Erasure, [erasure]);
  await publish(session, [{ type: 'StudentErased', subject: id, time: updatedAt, data }]);
}

/** A roster entry of an erased student shows that sync stored it meanwhile, so it is told again. */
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
