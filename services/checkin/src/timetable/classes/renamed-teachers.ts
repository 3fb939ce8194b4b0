import type { Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { partition, union, uniqBy } from 'es-toolkit';
import { UsernameChanges, type Renames } from '../../people/users/username-changes.js';
import { lockTimetable } from '../lock.js';
import { ClassTeacher } from './class.entity.js';
import { BY_STAFF, newRow, placeKey, saveTeachers } from './teachers.js';

/**
 * A teacher's classes go with them to their new username, and not to whoever takes the former one. A
 * deleted teacher is taken off theirs, as if by staff.
 */
export async function renameTeachers(session: Session, renames: Renames): Promise<void> {
  if (renames.size === 0) return;
  await lockTimetable(session);
  const rows = await session.findBy(ClassTeacher, 'username', [...renames.keys()]);
  const [gone, kept] = partition(rows, ({ username }) => renames.get(username) === null);
  const renamed = kept.map(({ id, username, formerUsernames }) => ({
    id,
    username: renames.get(username) ?? username,
    formerUsernames: union(formerUsernames ?? [], [username]),
  }));
  await session.update(ClassTeacher, renamed, ['username', 'formerUsernames']);
  await saveTeachers(session, {
    dropped: gone.filter(({ origin }) => origin === BY_STAFF),
    added: uniqBy(gone, placeKey).map((it) => ({
      ...newRow(it.classId, it, BY_STAFF),
      removed: true,
    })),
  });
}

@Injectable()
export class RenamedTeachers {
  constructor(usernames: UsernameChanges) {
    usernames.follow(renameTeachers);
  }
}
