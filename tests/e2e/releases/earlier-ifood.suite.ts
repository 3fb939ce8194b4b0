import { startIfood } from '@catraca/simulators';
import { idsOf, simulatedTotals, storedTotals } from '../ifood/support.js';
import { readJson } from './releases.js';

/**
 * Rows and replies of the code that kept iFood's grants in tables of their own. One grant covers the
 * first two shops, a revoked one the third, and one link still awaits its owner's code.
 */
const kept = readJson(import.meta.dirname, 'earlier-ifood.json');
const ROUTE = '/connections/shops/ifood';

const literal = (value) => (typeof value === 'string' ? `'${value}'` : String(value));

/** An iFood that knows the kept refresh token, and the SQL of a connection to it. */
export async function startEarlierIfood() {
  const ifood = await startIfood({
    ...{ authorization: 'distributed', shops: 3, days: 7, salesPerWeek: 7, windowMs: 1000 },
  });
  const grant = { shops: new Set(idsOf(ifood.shops.slice(0, 2))) };
  ifood.authority.refreshTokens.entries.set(kept.refreshToken, { value: grant, endsAt: Infinity });

  const inserts = Object.entries(kept.rows).flatMap(([table, rows]) =>
    rows.map((row) => {
      const columns = Object.keys(row).map((name) => `\`${name}\``);
      return `INSERT INTO ${table} (${columns}) VALUES (${Object.values(row).map(literal)})`;
    }),
  );
  const later = Date.now() + 3_600_000;
  const statements = [
    ...inserts.map((sql) => sql.replace(kept.baseUrl, ifood.url)),
    `UPDATE sync_ifood_grants SET dueAt = ${later}`,
    `UPDATE sync_jobs SET pruneAt = ${later} WHERE connection = 'shops'`,
  ];
  return { ifood, statements };
}

export function earlierIfood(installation, simulator) {
  test('its iFood shops and their coverage read as they did', async () => {
    const { api } = installation;
    expect(await api.read(`${ROUTE}/coverage?all=true`)).toMatchObject(kept.coverage);
    expect(new Set(await api.all(`${ROUTE}/shops`))).toEqual(new Set(kept.shops));
  });

  test('its linked iFood shops sync with their stored refresh token', async () => {
    const [{ api }, ifood] = [installation, simulator()];
    await api.runJob('shops', ifood.range);
    expect(storedTotals(await api.lines('/connections/shops/records'))).toEqual(
      simulatedTotals(ifood.shops.slice(0, 2)),
    );
    expect(ifood.authority.counts).toMatchObject({ renewed: 1, refusedRenewals: 1 });
  });

  test('its open iFood link can be completed, and its failed job then retried', async () => {
    const [{ api }, { authority, shops }] = [installation, simulator()];
    const { id, verifier } = kept.openLink;
    const authorizationCode = authority.codes.issue([{ shops: new Set([shops[2].id]) }, verifier]);
    const link = await api.ok('POST', `${ROUTE}/links/${id}/authorization`, { authorizationCode });
    expect(idsOf(link.shops)).toEqual([shops[2].id]);

    const { job } = kept.coverage.feeds[0];
    await api.ok('POST', `/jobs/${job}/retry`);
    expect((await api.jobEnds(job)).status).toBe('completed');
    expect((await api.read(`${ROUTE}/coverage?job=${job}`)).feeds).toMatchObject(
      Array(2).fill({ totals: { shops: 3, pending: 0 }, shops: [] }),
    );
  });
}
