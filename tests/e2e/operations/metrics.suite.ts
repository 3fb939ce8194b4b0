import { readFile } from 'node:fs/promises';
import { mirror } from '../destinations/support.js';
import { request } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { deliver } from '../support/messages.js';
import { gate, oneItem, provider } from '../support/provider.js';
import { alerts, panelQueries, unknownNames } from './monitoring-files.js';

/** Prometheus adds these. */
const SCRAPE_LABELS = ['job', 'instance', 'namespace'];

export function metrics(catraca) {
  const { api } = catraca;
  const expectMetric = (service, name, labels, value) =>
    eventually(async () => expect(await catraca.metric(service, name, labels)).toBe(value));

  async function scrape() {
    const labelsByMetric = new Map([['up', new Set(SCRAPE_LABELS)]]);
    for (const { url } of catraca.processes) {
      const { text } = await request(`${url}/metrics`, { token: api.token });
      for (const [, name, pairs = ''] of text.matchAll(/^(\w+)(\{.*\})? /gm)) {
        const labels = [...pairs.matchAll(/(\w+)="/g)].map((match) => match[1]);
        labelsByMetric.set(name, new Set([...SCRAPE_LABELS, ...labels]));
      }
    }
    return labelsByMetric;
  }

  test('a stalled job, a quota at 80%, a block and a dead letter each show', async () => {
    const reply = gate();
    const source = await provider(async (call, response) => {
      if (call.number < 3) return oneItem(call);
      await reply.opened;
      response.writeHead(429, { 'retry-after': '3600' }).end();
    });
    const limits = [{ kind: 'rolling', limit: 5, window: '1h' }];
    const connection = await api.connect(source.connection({ limits }));
    for (let run = 0; run < 3; run += 1) await api.runJob(connection);
    await expectMetric('sync', 'limiter_quota_warning', { connection }, 0);

    await api.startJob(connection);
    await expectMetric('sync', 'sync_jobs', { connection, state: 'working' }, 1);
    await expectMetric('sync', 'limiter_quota_warning', { connection }, 1);
    await expectMetric('sync', 'limiter_blocked_seconds', { connection }, 0);
    reply.open();
    await expectMetric('sync', 'sync_jobs', { connection, state: 'provider_block' }, 1);
    await expectMetric('sync', 'sync_jobs', { connection, state: 'working' }, 0);
    expect(await catraca.metric('sync', 'limiter_blocked_seconds', { connection })).toBeGreaterThan(
      3000,
    );

    await deliver(catraca, 'north.room.events', [{ key: 'k', value: 'not an event' }]);
    await expectMetric('analytics', 'dead_letters', { service: 'analytics' }, 1);
    await expectMetric('analytics', 'consumer_connected', { consumer: 'analytics' }, 1);
  });

  test('every metric and label that an alert or a dashboard names is in a scrape', async () => {
    // The server takes only TLS.
    const { DATABASE_URL, DATABASE_CA_FILE } = catraca.env;
    const certificateAuthority = await readFile(DATABASE_CA_FILE, 'utf8');
    await (await mirror(catraca, DATABASE_URL, 'mirrored', { certificateAuthority })).inStep();
    const queries = [
      ...alerts.map(({ expr, annotations }) => [expr, annotations.summary]),
      ...panelQueries.map(({ expr, legendFormat }) => [expr, legendFormat]),
    ];
    const known = await eventually(async () => {
      const scraped = await scrape();
      expect(queries.flatMap((query) => unknownNames(...query, scraped))).toEqual([]);
      return scraped;
    });
    await api.ok('DELETE', '/connections/mirrored');
    const wrong = 'sum by (queue) (rate(consumer_lag{group="a"}[5m])) / consumer_lags';
    expect(unknownNames(wrong, '{{ $labels.team }} {{topic}}', known)).toEqual([
      'consumer_lag{group}',
      'consumer_lag{queue}',
      'consumer_lag{team}',
      'consumer_lags',
    ]);
  });
}
