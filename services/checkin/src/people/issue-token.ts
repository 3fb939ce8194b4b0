import { clock, newId, type Platform, type Session } from '@catraca/platform';
import { Room } from '../campus/rooms/room.entity.js';
import { lockOne } from '../campus/rows.js';
import { Student } from '../campus/students/student.entity.js';
import { Token, type Grant } from './token.entities.js';
import { presentToken, type IssuedToken, type NewToken } from './token.schemas.js';

type Asked = Pick<Grant, 'role' | 'name'> & Partial<Grant>;

export function grantOf(asked: Asked): Grant {
  const { role, name, roomId = null, studentId = null, methods = null } = asked;
  return { role, name, roomId, studentId, methods };
}

/** Locks the token's student or room, so that a deletion under way cannot miss it. Returns its name. */
export async function lockOwner(
  session: Session,
  { roomId, studentId }: Pick<NewToken, 'roomId' | 'studentId'>,
): Promise<string | undefined> {
  if (studentId) return (await lockOne(session, Student, studentId, 'student')).name;
  return roomId && (await lockOne(session, Room, roomId, 'room')).code;
}

/** The caller has locked its student or room. The token's text is in this result only. */
export async function issueToken(
  session: Session,
  platform: Platform,
  asked: Asked,
): Promise<IssuedToken> {
  const grant = grantOf(asked);
  const row = { id: newId(), ...grant, createdAt: clock.now(), revokedAt: null, version: 1 };
  await session.insert(Token, [row]);
  const token = platform.tokens.sign({
    id: row.id,
    role: row.role,
    roomId: row.roomId ?? undefined,
    studentId: row.studentId ?? undefined,
    methods: row.methods ?? undefined,
  });
  return { ...presentToken(row), token };
}
