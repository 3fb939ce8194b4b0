import type { History } from '../history.js';
import { storedSpan } from './visit-times.js';
import { busiest, differences } from './tools.js';

export type Figures = Pick<History, 'rooms' | 'tables' | 'reports'>;

export function* analyticsEqualsCheckIn({ rooms, tables, reports }: Figures): Iterable<string> {
  yield* differences("analytics's visit", tables.visits, tables.analyticsVisits, ({ id }) => id);
  yield* differences("analytics's refusal", tables.refusalIds, tables.analyticsRefusalIds, String);

  const expected = rooms.map(({ id }) => {
    const own = tables.visits.filter(({ roomId }) => roomId === id);
    return {
      roomId: id,
      occupancy: own.filter(({ checkedOutAt }) => checkedOutAt === null).length,
      visits: own.length,
      dailyVisits: own.length,
      peak: busiest(own.map(storedSpan)).count,
    };
  });
  yield* differences('the report on room', expected, reports.rooms, ({ roomId }) => roomId);
  if (reports.records !== tables.records.length) {
    yield `analytics counts ${reports.records} records, and sync has ${tables.records.length}`;
  }
}
