import type { Deed } from '@catraca/events';
import type { Message } from '@catraca/platform';
import type { Grant } from './token.entities.js';

type Held = Pick<Grant, 'name' | 'studentId'> & { id?: string; userId?: string | null };

/** A deed about a token or a link. Its subject is the student or the user, if it is theirs. */
export function tokenDeed(action: Message, token: Held, after?: object): Deed {
  const { id, name, studentId, userId } = token;
  if (studentId) return { action, subject: { type: 'student', id: studentId }, after };
  return { action, subject: { type: userId ? 'user' : 'token', id: userId ?? id, name }, after };
}
