import {
  groupBy,
  idsOf,
  isoTime,
  placeholders,
  type Credential,
  type Page,
  type Session,
} from '@catraca/platform';
import { folded } from '../../campus/folded.js';
import { User } from '../../people/users/user.entity.js';
import { Meeting } from '../meetings/meeting.entity.js';
import { Class, ClassTeacher } from './class.entity.js';
import type { ClassQuery, ClassView } from './class.schemas.js';
import { ownClassIds } from './own-classes.js';
import { teachersAmong } from './teachers.js';

type Totals = { classId: string } & Record<'meetings' | 'startsAt' | 'endsAt', number | string>;

export async function presentClasses(session: Session, classes: Class[]): Promise<ClassView[]> {
  if (classes.length === 0) return [];
  const ids = idsOf(classes);
  const [rows, sums] = await Promise.all([
    session.findBy(ClassTeacher, 'classId', ids),
    session.query<Totals>(
      'SELECT classId, COUNT(*) AS meetings, MIN(startsAt) AS startsAt, MAX(endsAt) AS endsAt ' +
        `FROM ${session.table(Meeting)} WHERE classId IN ${placeholders(ids.length)} ` +
        'AND cancelledBy IS NULL GROUP BY classId',
      ids,
    ),
  ]);
  const usernames = rows.map((it) => it.username);
  const users = await session.findBy(User, 'username', usernames, ['username', 'name']);
  const names = new Map(users.map((it) => [it.username, it.name]));
  const teachers = groupBy(rows, (it) => it.classId);
  const totals = new Map(sums.map((it) => [it.classId, it]));
  return classes.map(({ id, code, name, version }) => {
    const total = totals.get(id);
    return {
      id,
      code,
      name,
      teachers: teachersAmong(teachers.get(id) ?? []).map(({ username, label }) => ({
        username,
        name: names.get(username) ?? label,
        hasAccount: names.has(username),
      })),
      meetings: Number(total?.meetings ?? 0),
      startsAt: total ? isoTime(Number(total.startsAt)) : null,
      endsAt: total ? isoTime(Number(total.endsAt)) : null,
      version,
    };
  });
}

/** Neither database compares without accents, so the words are looked for here. */
async function matcher(session: Session, q = ''): Promise<(candidate: Class) => boolean> {
  const words = folded(q).split(/\s+/).filter(Boolean);
  if (words.length === 0) return () => true;
  const teachers = groupBy(await session.select(ClassTeacher, '', []), (it) => it.classId);
  return ({ id, code, codeKey, name }) => {
    const labels = teachersAmong(teachers.get(id) ?? []).map((it) => `${it.label} ${it.username}`);
    const text = folded([code, codeKey, name, ...labels].join(' '));
    return words.every((word) => text.includes(word));
  };
}

/** In the order of their codes. */
export async function listClasses(
  session: Session,
  caller: Credential,
  { q, limit, cursor = '' }: ClassQuery,
): Promise<Page<ClassView>> {
  const ownIds = await ownClassIds(session, caller);
  const own = ownIds && new Set(ownIds);
  const most = own || q ? '' : `LIMIT ${limit + 1}`;
  const after = Buffer.from(cursor, 'base64url').toString();
  const rows = await session.select(Class, `WHERE codeKey > ? ORDER BY codeKey ${most}`, [after]);
  const matches = await matcher(session, q);
  const found = rows.filter((it) => (own?.has(it.id) ?? true) && matches(it));
  const last = found.length > limit ? found[limit - 1] : undefined;
  return {
    items: await presentClasses(session, found.slice(0, limit)),
    nextCursor: last ? Buffer.from(last.codeKey).toString('base64url') : null,
  };
}
