import { chunks, type Database } from '@catraca/platform';
import { rollupId } from '../rollups/blocks.js';
import { GroupDay, RoomRollup } from '../rollups/entities.js';
import { groupDayId, groupId } from '../rollups/groups.js';
import type { Scope } from './scope.js';

const DAYS_PER_READ = 64;

type Day = Pick<RoomRollup, 'day' | 'figures' | 'students' | 'hours'>;

/** The scope's rollup for each of `days`, in order. A day on which nothing happened has none. */
export async function* readDays<Column extends keyof Day>(
  database: Database,
  { rooms, group }: Scope,
  days: number[],
  columns: Column[],
): AsyncGenerator<Pick<Day, Column> | undefined, void> {
  const onlyRoom = rooms.length === 1 ? rooms[0]?.id : undefined;
  const idOf = (day: number): string =>
    onlyRoom ? rollupId(onlyRoom, { span: 1, day }) : groupDayId(groupId(group), day);
  for (const some of chunks(days, DAYS_PER_READ)) {
    const rows = await database.read((session) =>
      session.findBy<Day & { id: string }, Column | 'day'>(
        onlyRoom ? RoomRollup : GroupDay,
        'id',
        some.map(idOf),
        ['day', ...columns],
      ),
    );
    yield* some.map((day) => rows.find((row) => row.day === day));
  }
}
