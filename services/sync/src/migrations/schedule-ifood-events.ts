import { naturalId } from '@catraca/connector-kit';
import { clock, migration } from '@catraca/platform';
import { nextRunAfter } from '../jobs/schedules/timing.js';

const EARLIER_DEFAULTS = ['sales', 'anticipations', 'settlements', 'late-changes'];
const RECONCILIATION = {
  name: 'reconciliation',
  cron: '0 9 * * *',
  input: { feeds: ['settlements', 'events'] },
  timeZone: 'America/Sao_Paulo',
};

/** A connection keeps a copy of its connector's schedules, so those that have the defaults get the new one. */
export const ScheduleIfoodEvents = migration('ScheduleIfoodEvents1798781000001', async (runner) => {
  const connections = (await runner.query(
    "SELECT id FROM sync_connections WHERE connector = 'ifood' AND name IS NOT NULL",
  )) as { id: string }[];
  for (const { id } of connections) {
    const stored = (await runner.query('SELECT id FROM sync_schedules WHERE connectionId = ?', [
      id,
    ])) as { id: string }[];
    const defaults = EARLIER_DEFAULTS.map((name) => naturalId(id, name));
    if (stored.length !== defaults.length || stored.some((it) => !defaults.includes(it.id)))
      continue;
    await runner.query(
      'INSERT INTO sync_schedules (id, connectionId, definition, nextRunAt) VALUES (?, ?, ?, ?)',
      [
        naturalId(id, RECONCILIATION.name),
        id,
        JSON.stringify(RECONCILIATION),
        nextRunAfter(RECONCILIATION, clock.now()),
      ],
    );
  }
});
