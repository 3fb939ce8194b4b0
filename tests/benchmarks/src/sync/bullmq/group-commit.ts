import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Rows, Tables } from './tables.js';

/** About as many as share a row of Catraca's outbox. */
const EVENTS_PER_ROW = 16;

function shareRows(events: Rows['outbox']): Rows['outbox'] {
  const rows = [];
  for (let at = 0; at < events.length; at += EVENTS_PER_ROW) {
    const some = events.slice(at, at + EVENTS_PER_ROW);
    const [topic, subject, , createdAt] = some[0] ?? [];
    rows.push([topic, subject, some.map(([, , payload]) => payload).join('\n'), createdAt]);
  }
  return rows;
}

/** Rows that arrive while a transaction runs go into the next one together, as in Catraca. */
export function groupCommit(tables: Tables): Tables['insert'] {
  let last = Promise.resolve();
  let gathering: Rows | undefined;
  return (rows) => {
    if (!gathering) {
      const batch: Rows = (gathering = { records: [], links: [], outbox: [] });
      last = last.then(async () => {
        await nextTurn();
        gathering = undefined;
        await tables.insert({ ...batch, outbox: shareRows(batch.outbox) });
      });
    }
    gathering.records.push(...rows.records);
    gathering.links.push(...rows.links);
    gathering.outbox.push(...rows.outbox);
    return last;
  };
}
