import { instantOf } from '@catraca/events';
import { byId, DAY_MS, invalidField, isoTime, message, type Session } from '@catraca/platform';
import { AuditEntry } from '../../audit/audit-entry.entity.js';
import { Student } from '../../campus/students/student.entity.js';
import { User } from '../../people/users/user.entity.js';
import type { AuditQuery, Choices, EntryView } from './audit.schemas.js';
import { aliasOf, isAlias } from './forget-entries.js';

const MOST_CHOICES = 1000;

type Indexed = 'studentId' | 'actorId' | 'actorName' | 'action';

export interface EntryFilter {
  /** The values that each column may have, with the most telling column first. */
  columns: [Indexed, string[]][];
  from: number;
  to: number;
}

async function columnOfActor(session: Session, actor: string): Promise<[Indexed, string[]]> {
  if (await session.manager.existsBy(AuditEntry, { actorName: actor }))
    return ['actorName', [actor]];
  const [user] = await session.findBy(User, 'username', [actor.toLowerCase()], ['id']);
  return ['actorId', [user?.id ?? actor]];
}

export async function filterOf(
  session: Session,
  { actor, studentId, action, from = 0, to = Number.MAX_SAFE_INTEGER }: AuditQuery,
  timeZone: string,
): Promise<EntryFilter> {
  const midnight = (date: string, days: number): number =>
    instantOf(Date.parse(date) + days * DAY_MS, timeZone);
  const filter: EntryFilter = {
    columns: [],
    from: typeof from === 'string' ? midnight(from, 0) : from,
    to: typeof to === 'string' ? midnight(to, 1) - 1 : to,
  };
  if (filter.from > filter.to)
    throw invalidField('from', message('from_after_to', 'must not be later than to'));

  if (studentId) filter.columns.push(['studentId', [studentId, aliasOf(studentId)]]);
  if (actor) filter.columns.push(await columnOfActor(session, actor));
  if (action) filter.columns.push(['action', [action]]);
  return filter;
}

/** Students' names are looked up now, since the trail keeps none. */
export async function presentEntries(session: Session, rows: AuditEntry[]): Promise<EntryView[]> {
  const studentIds = rows.flatMap(({ studentId }) => studentId ?? []);
  const students = byId(await session.findBy(Student, 'id', studentIds, ['id', 'name']));
  const nameOf = (id: string | null): string | null => students.get(id ?? '')?.name ?? null;
  return rows.map((row) => ({
    id: row.id,
    at: isoTime(row.at),
    actor: { id: row.actorId || null, name: row.actorName ?? nameOf(row.actorId), role: row.role },
    action: row.action,
    summary: row.summary,
    subject: {
      type: row.subjectType,
      id: row.subjectId,
      name: row.subjectName ?? nameOf(row.subjectId),
    },
    studentId: isAlias(row.studentId) ? null : row.studentId,
    studentName: nameOf(row.studentId),
    before: row.before,
    after: row.after,
  }));
}

/** Newest first. */
export async function readEntries(
  session: Session,
  { columns, from, to }: EntryFilter,
  limit: number,
  cursor: string | undefined,
): Promise<EntryView[]> {
  const [, time, id] = /^(\d+)_(.+)/.exec(cursor ?? '') ?? [];
  const conditions: [sql: string, values: unknown[]][] = [
    ['at BETWEEN ? AND ?', [from, Math.min(to, Number(time ?? to))]],
  ];
  for (const [column, values] of columns) {
    conditions.push([`${column} IN (${values.map(() => '?').join()})`, values]);
  }
  if (id) conditions.push(['(at < ? OR id < ?)', [Number(time), id]]);
  const rows = await session.select(
    AuditEntry,
    `${session.byIndex(AuditEntry, columns[0] ? [columns[0][0], 'at'] : ['at', 'id'])} ` +
      `WHERE ${conditions.map(([sql]) => sql).join(' AND ')} ` +
      `ORDER BY at DESC, id DESC LIMIT ${limit}`,
    conditions.flatMap(([, values]) => values),
  );
  return presentEntries(session, rows);
}

/** One entry for each value of a column. It hops along the index, so a long trail costs no more. */
async function oneOfEach(session: Session, column: Indexed): Promise<AuditEntry[]> {
  const next = `${session.byIndex(AuditEntry, [column, 'at'])} WHERE ${column} > ? ORDER BY ${column} LIMIT 1`;
  const found: AuditEntry[] = [];
  while (found.length < MOST_CHOICES) {
    const [entry] = await session.select(AuditEntry, next, [found.at(-1)?.[column] ?? '']);
    if (!entry) break;
    found.push(entry);
  }
  return found;
}

export async function readChoices(session: Session): Promise<Choices> {
  return {
    actors: (await oneOfEach(session, 'actorName')).flatMap(({ actorName }) => actorName ?? []),
    actions: (await oneOfEach(session, 'action')).map(({ action, summary }) => ({
      action,
      summary,
    })),
  };
}
