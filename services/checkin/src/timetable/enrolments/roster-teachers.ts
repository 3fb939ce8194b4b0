import type { Session } from '@catraca/platform';
import { User } from '../../people/users/user.entity.js';
import { namedTeacher, type NamedTeacher } from '../classes/teachers.js';

export interface RosterTeacher {
  name: string;
  username: string | null;
  email: string | null;
}

export const usernamesOf = ({ email, username }: RosterTeacher): string[] =>
  [email, username].flatMap((it) => (it ? namedTeacher(it).username : []));

/** A roster's teacher is the user who has their email or username. Until there is one, it is the email. */
export async function teacherNamer(
  session: Session,
  teachers: RosterTeacher[],
): Promise<(teacher: RosterTeacher) => NamedTeacher> {
  const found = await session.findBy(User, 'username', teachers.flatMap(usernamesOf), ['username']);
  const taken = new Set(found.map((it) => it.username));
  return (teacher) => {
    const own = usernamesOf(teacher);
    const username = own.find((it) => taken.has(it)) ?? own[0] ?? '';
    return { username, label: (teacher.name || username).slice(0, 200).toWellFormed() };
  };
}
