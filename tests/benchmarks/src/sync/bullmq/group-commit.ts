import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Rows, Tables } from './tables.js';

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
        await tables.insert(batch);
      });
    }
    gathering.records.push(...rows.records);
    gathering.links.push(...rows.links);
    gathering.outbox.push(...rows.outbox);
    return last;
  };
}
