import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Interval } from '@catraca/events';
import { byId, DAY_MS, type Session } from '@catraca/platform';
import { LACK_OF_SEATS, Refusal, Room, Visit } from '../facts/entities.js';
import { blocksHolding, partsOf, rollupId, SPANS, type Block } from './blocks.js';
import { daysIn, intervalOf, intervalOfDay, localDay, type DayRange } from './calendar.js';
import { closedIntervals, readClosures } from './closures.js';
import { RoomRollup, StudentNumber } from './entities.js';
import { sumFigures } from './figures.js';
import { without } from './intervals.js';
import { withLateClasses } from './late-classes.js';
import { measureDay, stayOf, type StoredStay } from './measure-day.js';
import { isCarriedOver } from './overnight.js';
import { union } from './packed.js';
import { readHistories } from './room-history.js';
import { clearStaleDays, GROUPS, markStale, readStaleDays } from './stale-days.js';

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
    SELECT v.id, v.studentId, checkedInAt, lastSeenAt, classEndsAt, checkedOutAt, closedBy,
      n.id AS number
    FROM ${session.table(Visit)} v ${session.byIndex(Visit, ['roomId', 'isLong', 'checkedInAt'])}
    LEFT JOIN ${session.table(StudentNumber)} n ON n.studentId = v.studentId
    WHERE roomId = ? AND isLong = ? AND voided = 0 AND (checkedOutAt IS NULL OR checkedOutAt >= ?)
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
async function readStays(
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
async function countRefusals(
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

const DAYS_PER_TRANSACTION = 64;

async function measureDays(session: Session, room: Room, range: DayRange): Promise<RoomRollup[]> {
  const { id: roomId, timeZone } = room;
  const days = daysIn(range).map((day) => ({ day, ...intervalOfDay(day, timeZone) }));
  const [histories, closures] = await Promise.all([
    readHistories(session, [roomId]),
    readClosures(session, range),
  ]);
  const history = without(histories.get(roomId) ?? [], closedIntervals(closures, room));
  const period = intervalOf(range, timeZone);
  const { stays: stored, studentNumbers } = await readStays(session, roomId, period);
  const all = (await withLateClasses(session, roomId, stored)).map((visit) => stayOf(visit, room));
  const refusalCounts = await countRefusals(session, roomId, days);

  const rollups: RoomRollup[] = [];
  for (const [index, { day, start, end }] of days.entries()) {
    const stays = all.filter((it) => {
      if (it.start >= start) return it.start < end;
      return it.end === null ? isCarriedOver(it.start, start) : it.end > start;
    });
    const refusals = refusalCounts[index] ?? 0;
    if (stays.length === 0 && refusals === 0) continue;
    const block = { span: 1, day };
    const measures = measureDay({ day, timeZone, history, stays, refusals, studentNumbers });
    rollups.push({ id: rollupId(roomId, block), roomId, ...block, ...measures });
    await nextTurn();
  }
  return rollups;
}

async function sumBlocks(session: Session, roomId: string, blocks: Block[]): Promise<RoomRollup[]> {
  const idsIn = (block: Block): string[] => partsOf(block).map((part) => rollupId(roomId, part));
  const stored = byId(
    await session.findBy(RoomRollup, 'id', blocks.flatMap(idsIn), ['id', 'figures', 'students']),
  );
  return blocks.flatMap((block) => {
    const parts = idsIn(block).flatMap((id) => stored.get(id) ?? []);
    if (parts.length === 0) return [];
    const figures = sumFigures(parts.map((part) => part.figures));
    const students = union(parts.map((part) => part.students));
    const id = rollupId(roomId, block);
    return { id, roomId, ...block, figures, students, hours: null, presence: null };
  });
}

/**
 * Works out the next run of a room's stale days from its visits, so that the order in which events
 * came cannot matter. Returns the last day done, or undefined when there is none after `after`.
 */
export async function refreshRoom(
  session: Session,
  roomId: string,
  after: number,
): Promise<number | undefined> {
  const [room] = await session.lock(Room, [roomId]);
  const waiting = await readStaleDays(session, roomId, after, DAYS_PER_TRANSACTION);
  const first = waiting[0]?.day;
  if (!room || first === undefined) return undefined;
  const run = waiting.filter(({ day }, index) => day === first + index);
  const end = first + run.length;

  const range = {
    from: localDay(first * DAY_MS, room.timeZone),
    to: localDay(end * DAY_MS - 1, room.timeZone),
  };
  const days = daysIn(range);
  for (const span of SPANS.toReversed()) {
    const blocks = blocksHolding(days, span);
    const rollups = await (span === 1
      ? measureDays(session, room, range)
      : sumBlocks(session, roomId, blocks));
    const kept = byId(rollups);
    const emptied = blocks.map((block) => rollupId(roomId, block)).filter((id) => !kept.has(id));
    await Promise.all([session.delete(RoomRollup, emptied), session.upsert(RoomRollup, rollups)]);
  }
  const groupDays = days.map((day) => ({ roomId: GROUPS, day }));
  await markStale(session, groupDays);
  await clearStaleDays(session, run);
  return end - 1;
}
