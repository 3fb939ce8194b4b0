import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Interval } from '@catraca/events';
import { DAY_MS, type Session } from '@catraca/platform';
import { LACK_OF_SEATS, Refusal, Visit } from '../facts/entities.js';
import { StudentNumber } from './entities.js';
import type { StoredStay } from './stay.js';

const VISITS_PER_READ = 2000;

type StayRow = StoredStay & { id: string; number: number | null };

/** A page at a time, so that a room with a great many visits does not stall the process. */
async function readStayRows(
  session: Session,
  roomId: string,
  isLong: boolean,
  { start, end }: Interval,
): Promise<StayRow[]> {
  const sql = `
    SELECT v.id, v.studentId, checkedInAt, lastSeenAt, checkedOutAt, closedBy, n.id AS number
    FROM ${session.table(Visit)} v ${session.byIndex(Visit, ['roomId', 'isLong', 'checkedInAt'])}
    LEFT JOIN ${session.table(StudentNumber)} n ON n.studentId = v.studentId
    WHERE roomId = ? AND isLong = ? AND voided = 0 AND COALESCE(checkedOutAt, checkedInAt) >= ?
      AND checkedInAt < ? AND checkedInAt >= ? AND (checkedInAt > ? OR v.id > ?)
    ORDER BY checkedInAt, v.id LIMIT ${VISITS_PER_READ}`;
  const rows: StayRow[] = [];
  let last = { checkedInAt: isLong ? Number.MIN_SAFE_INTEGER : start - DAY_MS, id: '' };
  for (;;) {
    const after = [last.checkedInAt, last.checkedInAt, last.id];
    const page = await session.query<StayRow>(sql, [roomId, Number(isLong), start, end, ...after]);
    rows.push(...page);
    if (page.length < VISITS_PER_READ) return rows;
    last = page.at(-1) ?? last;
    await nextTurn();
  }
}

/** The visits that touch a period. Students who have no number yet are given one. */
export async function readStays(
  session: Session,
  roomId: string,
  period: Interval,
): Promise<{ stays: StoredStay[]; studentNumbers: Map<string, number> }> {
  const short = await readStayRows(session, roomId, false, period);
  const stays = short.concat(await readStayRows(session, roomId, true, period));

  const studentNumbers = new Map<string, number>();
  const unnumbered = new Set<string>();
  for (const { studentId, number } of stays) {
    if (studentId === null) continue;
    if (number === null) unnumbered.add(studentId);
    else studentNumbers.set(studentId, number);
  }
  const newcomers = [...unnumbered].sort();
  const rows = newcomers.map((studentId) => ({ studentId }));
  await session.insert(StudentNumber, rows);
  for (const { id, studentId } of await session.findBy(StudentNumber, 'studentId', newcomers)) {
    studentNumbers.set(studentId, id);
  }
  return { stays, studentNumbers };
}

/** For each period, the scans refused for lack of seats. */
export async function countRefusals(
  session: Session,
  roomId: string,
  periods: Interval[],
): Promise<number[]> {
  const count = `(SELECT COUNT(*) FROM ${session.table(Refusal)}
    WHERE roomId = ? AND reason = ? AND refusedAt >= ? AND refusedAt < ?)`;
  const [counts] = await session.query<Record<string, number>>(
    `SELECT ${periods.map((_, index) => `${count} AS n${index}`).join()}`,
    periods.flatMap(({ start, end }) => [roomId, LACK_OF_SEATS, start, end]),
  );
  return periods.map((_, index) => Number(counts?.[`n${index}`]));
}
