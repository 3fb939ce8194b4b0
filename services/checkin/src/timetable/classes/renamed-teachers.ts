import type { Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { union } from 'es-toolkit';
import { UsernameChanges, type Renames } from '../../people/users/username-changes.js';
import { lockTimetable } from '../lock.js';
import { ClassTeacher } from './class.entity.js';

/** A teacher's classes go with them to their new username, and not to whoever takes the former one. */
export async function renameTeachers(session: Session, renames: Renames): Promise<void> {
  if (renames.size === 0) return;
  await lockTimetable(session);
  const rows = await session.findBy(ClassTeacher, 'username', [...renames.keys()]);
  const renamed = rows.map(({ id, username, formerUsernames }) => ({
    id,
    username: renames.get(username) ?? username,
    formerUsernames: union(formerUsernames ?? [], [username]),
  }));
  await session.update(ClassTeacher, renamed, ['username', 'formerUsernames']);
}

@Injectable()
export class RenamedTeachers {
  constructor(usernames: UsernameChanges) {
    usernames.follow(renameTeachers);
  }
}
