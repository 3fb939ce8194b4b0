import type { History } from '../history.js';
import { storedSpan } from './visit-times.js';
import { busiest, differences, sum } from './tools.js';

export type Figures = Pick<History, 'tables' | 'reports'>;

export function* analyticsEqualsCheckIn({ tables, reports }: Figures): Iterable<string> {
  yield* differences("analytics's visit", tables.visits, tables.analyticsVisits, ({ id }) => id);
  yield* differences("analytics's refusal", tables.refusalIds, tables.analyticsRefusalIds, String);

  const expected = tables.seatCounters.map(({ roomId: id }) => {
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
  const versions = sum(tables.records.map(({ version }) => version));
  if (reports.records !== versions) {
    yield `analytics counts ${reports.records} records, and sync stored ${versions} versions`;
  }
}
