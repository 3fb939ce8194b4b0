import { idsOf, Problem, ROOT_ID, type Credential, type Session } from '@catraca/platform';
import { User } from './user.entity.js';

/** One who was invited and never came is no help. */
const canAdminister = ({ role, disabled, passwordHash, lastSignInAt }: User): boolean =>
  role === 'admin' && !disabled && (passwordHash !== null || lastSignInAt !== null);

/**
 * Undoes a change of a user that leaves no administrator. All of them are locked first, so two
 * cannot remove each other. The admin token is exempt, as its holder can always make another.
 */
export async function keepingAnAdministrator<T>(
  session: Session,
  caller: Credential,
  change: () => Promise<T>,
): Promise<T> {
  if (caller.id === ROOT_ID) return change();
  const ids = idsOf(await session.findBy(User, 'role', ['admin'], ['id']));
  const hadOne = (await session.lock(User, ids)).some(canAdminister);
  const result = await change();
  if (!hadOne || (await session.findBy(User, 'role', ['admin'])).some(canAdminister)) return result;
  const text = 'This is the last administrator who can sign in. Make someone else one first.';
  throw new Problem(409, 'last_administrator', text);
}
