import { byId, idsOf, type Replaced, type Session } from '@catraca/platform';
import { endOutdatedAccess, removeUser } from '../../people/users/save-users.js';
import { DeletedUser, User } from '../../people/users/user.entity.js';
import { renameTeachers } from '../../timetable/classes/renamed-teachers.js';

/**
 * Makes the users what they were in the replaced data, so that a restore undoes no disabling, change
 * of role or new password. Returns how many differed.
 */
export async function carryUsers(session: Session, replaced: Replaced): Promise<number> {
  const restored = byId(await session.select(User, '', []));
  const deletions = await replaced.read((it) => it.select(DeletedUser, '', []));
  const deleted = deletions.flatMap(({ id }) => restored.get(id) ?? []);
  await session.insertMissing(DeletedUser, deletions);
  for (const user of deleted) await removeUser(session, user);
  await renameTeachers(session, new Map(deleted.map(({ username }) => [username, null])));

  // The backup may also be the later of the two.
  const gone = byId(await session.select(DeletedUser, '', []));
  const later = (await replaced.read((it) => it.select(User, '', []))).filter(
    ({ id, version }) => !gone.has(id) && version > (restored.get(id)?.version ?? 0),
  );
  await session.delete(User, idsOf(later));
  // Data that was started afresh may have given a username to a new account, which keeps it.
  const usernames = later.map(({ username }) => username);
  const namesakes = (await session.findBy(User, 'username', usernames)).map((user) => ({
    ...user,
    username: `${user.username.slice(0, 190)}.${user.id.slice(-8)}`,
    disabled: true,
    version: user.version + 1,
  }));
  await session.update(User, namesakes);
  await session.insert(User, later);

  const renames = later.flatMap(({ id, username }) => {
    const former = restored.get(id)?.username ?? username;
    return former === username ? [] : [[former, username] as const];
  });
  await renameTeachers(session, new Map(renames));

  for (const user of [...later, ...namesakes]) {
    const before = restored.get(user.id);
    if (before) await endOutdatedAccess(session, before, user);
  }
  return deleted.length + later.length;
}
