import { chunks, groupBy, idsOf, type Database } from '@catraca/platform';
import { blocksCovering, rollupId } from '../rollups/blocks.js';
import { daysIn, type DayRange } from '../rollups/calendar.js';
import { GroupDay, RoomRollup } from '../rollups/entities.js';
import { sumFigures, type Figures } from '../rollups/figures.js';
import { groupId } from '../rollups/groups.js';
import { sumDays } from '../rollups/sum-rooms.js';
import { StudentCounter } from './student-counter.js';
import { OpenTime, sumOf } from './open-time.js';
import { presentUsage, type Report } from './present.js';
import { usageSchema, type UtilisationQuery, type UtilisationRow } from './report.schemas.js';
import type { ReportedRoom, Scope } from './scope.js';

const ROLLUPS_PER_READ = 500;

const LABELS = {
  room: ['roomId', 'code', 'building', 'type'],
  building: ['building'],
  type: ['type'],
} as const;

type Label = Pick<UtilisationRow, (typeof LABELS.room)[number]>;
type Order = (a: UtilisationRow, b: UtilisationRow) => number;

const names = new Intl.Collator('en', { numeric: true });
const nameOf = (row: UtilisationRow): string => row.code ?? row.building ?? row.type ?? '';
const byName: Order = (a, b) => names.compare(nameOf(a), nameOf(b));

/** A room that was never open is neither under-used nor over-subscribed, and goes last. */
const ORDERS: Record<UtilisationQuery['sort'], Order> = {
  name: byName,
  underused: (a, b) => (a.utilisation ?? Infinity) - (b.utilisation ?? Infinity) || byName(a, b),
  oversubscribed: (a, b) =>
    b.refusals - a.refusals ||
    b.fullHours - a.fullHours ||
    (b.utilisation ?? -1) - (a.utilisation ?? -1) ||
    byName(a, b),
};

function labelOf({ id, code, building, type }: ReportedRoom, by: UtilisationQuery['by']): Label {
  return { room: { roomId: id, code, building, type }, building: { building }, type: { type } }[by];
}

/** Gives each room in turn, with the few rollups that make up the range. */
async function* roomRollups(
  database: Database,
  rooms: ReportedRoom[],
  range: DayRange,
): AsyncGenerator<Pick<RoomRollup, 'figures' | 'students'>[], void> {
  const blocks = blocksCovering(range);
  for (const some of chunks(rooms, Math.floor(ROLLUPS_PER_READ / blocks.length))) {
    const ids = some.flatMap(({ id }) => blocks.map((block) => rollupId(id, block)));
    const rows = await database.read((session) =>
      session.findBy(RoomRollup, 'id', ids, ['roomId', 'figures', 'students']),
    );
    const byRoom = groupBy(rows, ({ roomId }) => roomId);
    for (const { id } of some) yield byRoom.get(id) ?? [];
  }
}

async function readPeak(
  database: Database,
  { rooms, group, range, isMixed }: Scope,
): Promise<number> {
  if (isMixed && group.building === undefined) {
    let peak = 0;
    for await (const day of sumDays(database, idsOf(rooms), daysIn(range)))
      peak = Math.max(peak, day?.peak ?? 0);
    return peak;
  }
  const [row] = await database.read((session) =>
    session.query<{ peak: number | null }>(
      `SELECT MAX(peak) AS peak FROM ${session.table(GroupDay)} WHERE groupId = ? AND day BETWEEN ? AND ?`,
      [groupId(group), range.from, range.to],
    ),
  );
  return row?.peak ?? 0;
}

/** Peaks do not add up, so that of several rooms comes from the days of their group. */
async function sumRooms(database: Database, rooms: Figures[], scope: Scope): Promise<Figures> {
  const figures = sumFigures(rooms);
  return rooms.length < 2 ? figures : { ...figures, peak: await readPeak(database, scope) };
}

export async function utilisationReport(
  database: Database,
  scope: Scope,
  { by, sort }: UtilisationQuery,
): Promise<Report> {
  const { rooms, range, group } = scope;
  const sections = [...groupBy(rooms, (room) => JSON.stringify(labelOf(room, by))).values()];
  const rollups = roomRollups(database, sections.flat(), range);
  const students = new StudentCounter();
  const openTime = new OpenTime(range);
  const rows: UtilisationRow[] = [];
  const everyRoom: Figures[] = [];
  let everyOpenMs = 0;

  for (const members of sections) {
    const row = { rooms: 0, capacity: 0 };
    let openMs = 0;
    for (const room of members) {
      const parts = (await rollups.next()).value ?? [];
      for (const part of parts) students.add(part.students);
      everyRoom.push(sumFigures(parts.map(({ figures }) => figures)));
      const roomOpenMs = sumOf(await openTime.byDay([room]));
      if (room.deleted && roomOpenMs === 0 && parts.length === 0) continue;
      openMs += roomOpenMs;
      row.rooms += 1;
      row.capacity += room.capacity;
    }
    const label = members[0] && labelOf(members[0], by);
    const ownRooms = everyRoom.slice(-members.length);
    const section = { ...scope, rooms: members, group: { ...group, ...label } };
    const figures = await sumRooms(database, ownRooms, section);
    const usage = presentUsage(figures, students.endGroup(), openMs);
    if (row.rooms > 0) rows.push({ ...label, ...row, ...usage });
    everyOpenMs += openMs;
  }
  const totals = await sumRooms(database, everyRoom, scope);
  return {
    columns: [...LABELS[by], 'rooms', 'capacity', ...Object.keys(usageSchema.shape)],
    rows: rows.sort(ORDERS[sort]),
    total: presentUsage(totals, students.inAll, everyOpenMs),
  };
}
