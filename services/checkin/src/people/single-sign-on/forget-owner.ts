import { idsOf, type Session } from '@catraca/platform';
import { partition } from 'es-toolkit';
import { Identity } from './identity.entities.js';

/** For a user or a student who is being deleted. Someone who was both stays linked as the other. */
export async function forgetIdentitiesOf(
  session: Session,
  owner: 'userId' | 'studentId',
  id: string,
): Promise<void> {
  const ids = idsOf(await session.findBy(Identity, owner, [id], ['id']));
  const identities = await session.lock(Identity, ids);
  const [shared, own] = partition(identities, (it) => Boolean(it.userId && it.studentId));
  await session.delete(Identity, idsOf(own));
  const emptied = shared.map((it) => ({ ...it, [owner]: null, claims: {}, refusal: null }));
  await session.update(Identity, emptied);
}
