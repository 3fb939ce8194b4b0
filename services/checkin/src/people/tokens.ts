import {
  clock,
  Database,
  newId,
  pageById,
  pause,
  Platform,
  REVOCATION_CACHE_MS,
  type Session,
  type Trace,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Room } from '../campus/rooms/room.entity.js';
import { lockOne } from '../campus/rows.js';
import { Student } from '../campus/students/student.entity.js';
import { revoke } from './revoke.js';
import { Token } from './token.entity.js';
import { presentToken, type IssuedToken, type NewToken, type TokenQuery } from './token.schemas.js';

const TIMER_SLACK_MS = 20;

type Grant = Pick<Token, 'role' | 'name' | 'roomId' | 'studentId' | 'methods'>;

/** The caller has locked the token's room or student, so that a deletion under way cannot miss it. */
export async function insertToken(
  session: Session,
  { role, name, roomId, studentId, methods }: Grant,
): Promise<Token> {
  const issued = { id: newId(), role, name, roomId, studentId, methods, createdAt: clock.now() };
  const row = { ...issued, revokedAt: null, version: 1 };
  await session.insert(Token, [row]);
  return row;
}

@Injectable()
export class Tokens {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  issue({ role, name, roomId, studentId, methods }: NewToken): Promise<Token> {
    return this.database.transaction(async (session) => {
      if (roomId) await lockOne(session, Room, roomId, 'room');
      if (studentId) await lockOne(session, Student, studentId, 'student');
      return insertToken(session, {
        role,
        name,
        roomId: roomId ?? null,
        studentId: studentId ?? null,
        methods: methods ?? null,
      });
    });
  }

  /** The one reply that holds a new token's text. */
  reveal(row: Token): IssuedToken {
    const scope = {
      roomId: row.roomId ?? undefined,
      studentId: row.studentId ?? undefined,
      methods: row.methods ?? undefined,
    };
    const token = this.platform.tokens.sign({ id: row.id, role: row.role, ...scope });
    return { ...presentToken(row), token };
  }

  async nameOf(id: string): Promise<string | undefined> {
    const [token] = await this.database.read((session) => session.findBy(Token, 'id', [id]));
    return token?.name;
  }

  list({ role, studentId, ...page }: TokenQuery): Promise<Token[]> {
    const where = { ...(role && { role }), ...(studentId && { studentId }) };
    return this.database.read(({ manager }) => manager.find(Token, pageById<Token>(page, where)));
  }

  /** Outwaits every replica's cache: once this returns, check-in refuses the token everywhere. */
  async revoke(id: string, trace: Trace): Promise<void> {
    await this.database.traced(trace, async (session) =>
      revoke(session, [await lockOne(session, Token, id, 'token')]),
    );
    await pause(REVOCATION_CACHE_MS + TIMER_SLACK_MS);
  }
}
