import {
  Database,
  newId,
  pageById,
  pause,
  Platform,
  REVOCATION_CACHE_MS,
  type PageQuery,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { lockOne } from '../guards.js';
import { Room } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
import { revoke } from './revoke.js';
import { Token } from './token.entity.js';
import type { NewToken } from './token.schemas.js';

const TIMER_SLACK_MS = 20;

@Injectable()
export class Tokens {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  async issue({ role, name, roomId, studentId }: NewToken): Promise<{ row: Token; text: string }> {
    const row: Token = {
      id: newId(),
      role,
      name,
      roomId: roomId ?? null,
      studentId: studentId ?? null,
      createdAt: Date.now(),
      revokedAt: null,
      version: 1,
    };
    await this.database.transaction(async (session) => {
      // Locked, so that a deletion under way cannot miss this token.
      if (roomId) await lockOne(session, Room, roomId, 'room');
      if (studentId) await lockOne(session, Student, studentId, 'student');
      await session.insert(Token, [row]);
    });
    return { row, text: this.platform.tokens.sign({ id: row.id, role, roomId, studentId }) };
  }

  list(page: PageQuery): Promise<Token[]> {
    return this.database.read(({ manager }) => manager.find(Token, pageById(page)));
  }

  /** Outwaits every replica's cache: once this returns, check-in refuses the token everywhere. */
  async revoke(id: string): Promise<void> {
    await this.database.transaction(async (session) =>
      revoke(session, [await lockOne(session, Token, id, 'token')]),
    );
    await pause(REVOCATION_CACHE_MS + TIMER_SLACK_MS);
  }
}
