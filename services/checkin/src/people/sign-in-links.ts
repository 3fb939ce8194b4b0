import {
  Background,
  clock,
  Database,
  forbidden,
  isoTime,
  Platform,
  Problem,
  Revocation,
  type Credential,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Room } from '../campus/rooms/room.entity.js';
import { lockOne } from '../campus/rows.js';
import { Student } from '../campus/students/student.entity.js';
import { SignInLink } from './sign-in-link.entity.js';
import type { IssuedLink, NewLink } from './sign-in.schemas.js';
import type { Token } from './token.entity.js';
import { insertToken } from './tokens.js';

const HOUR_SECONDS = 3600;

/** Locks the student or the room, so that a deletion under way cannot miss the link. */
async function usualName(session: Session, { role, roomId, studentId }: NewLink): Promise<string> {
  if (studentId) return (await lockOne(session, Student, studentId, 'student')).name;
  if (roomId) return (await lockOne(session, Room, roomId, 'room')).code;
  return role;
}

/** Deletes the link, and returns it if it was still good. */
async function takeLink(session: Session, id: string): Promise<SignInLink | undefined> {
  const [seen] = await session.findBy(SignInLink, 'id', [id]);
  if (!seen) return undefined;
  // A student's deletion locks the student and then the links, so this keeps to that order.
  if (seen.studentId) await session.lock(Student, [seen.studentId]);
  if (seen.roomId && (await session.lock(Room, [seen.roomId])).length === 0) return undefined;
  const [link] = await session.lock(SignInLink, [id]);
  if (!link) return undefined;
  await session.delete(SignInLink, [id]);
  const [revocation] = await session.findBy(Revocation, 'id', [link.issuerId]);
  return revocation || link.expiresAt <= clock.now() ? undefined : link;
}

@Injectable()
export class SignInLinks {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    background: Background,
  ) {
    background.prune({ entity: SignInLink, column: 'expiresAt', keepMs: 0 });
  }

  async issue(fields: NewLink, issuer: Credential): Promise<IssuedLink> {
    const { role, roomId = null, studentId = null, methods = null } = fields;
    if (issuer.role !== 'admin' && role !== 'student') {
      throw forbidden('A staff token makes links only for students.');
    }
    const seconds = fields.validForSeconds ?? (role === 'student' ? 24 : 1) * HOUR_SECONDS;
    const expiresAt = clock.now() + seconds * 1000;
    const { id, code } = this.platform.signInCodes.create();
    await this.database.transaction(async (session) => {
      const usual = await usualName(session, fields);
      const name = fields.name ?? usual;
      await session.insert(SignInLink, [
        { id, role, name, roomId, studentId, methods, issuerId: issuer.id, expiresAt },
      ]);
    });
    return { code, expiresAt: isoTime(expiresAt) };
  }

  async redeem(id: string): Promise<Token> {
    const token = await this.database.transaction(async (session) => {
      const link = await takeLink(session, id);
      return link && insertToken(session, link);
    });
    if (token) return token;
    const message = 'This link was used, has expired or was withdrawn. Ask for a new one.';
    throw new Problem(401, 'link_expired', message, { headers: { 'www-authenticate': 'Bearer' } });
  }
}
