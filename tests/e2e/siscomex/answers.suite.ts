import { join } from 'node:path';
import { checkDigit } from '@catraca/connector-kit/fiscal';
import { makeSimulatedDue, moveDue, simulatedInvoiceKey } from '@catraca/simulators';
import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { isCluster } from '../support/deployment.js';
import { provider } from '../support/provider.js';
import { acts, connectPortal, detail, lookup, NO_SIDE_CALLS } from './portal.js';

export function answers(catraca) {
  const { api } = catraca;

  test.concurrent(
    'each invoice has its DU-E, status, date and quantity, or the reason why it has no answer',
    async () => {
      const { portal, name, run, table, records, takeCalls } = await connectPortal(
        api,
        { dues: 5, invoicesWithoutDue: 1 },
        NO_SIDE_CALLS,
      );
      const [confirmed, open, barred, broken, orphan, none] = portal.invoiceKeys;
      portal.dues[0].items[0].quantity = '12345678901234.12345';
      moveDue(portal.dues[1], { status: 'DESEMBARACADA' });
      portal.forbidden.add(barred);
      const failing = [lookup(broken), detail(portal.dues[4])];
      portal.intercept = (url) => (failing.includes(url) ? 422 : undefined);

      const job = await run();
      expect(job).toMatchObject({ status: 'completed_with_failures', failureCount: 3 });
      expect(await table('invoices')).toMatchObject([
        { invoiceKey: confirmed, answer: 'confirmed', confirmedAt: '2026-01-06T09:01:00.000-0300' },
        { invoiceKey: open, answer: 'open', status: 'DESEMBARACADA', confirmedAt: null },
        { invoiceKey: barred, answer: 'not_allowed', due: null },
        {
          invoiceKey: broken,
          answer: 'check_failed',
          problem: expect.stringContaining('HTTP 422'),
        },
        { invoiceKey: orphan, answer: 'check_failed', due: portal.dues[4].number },
        { invoiceKey: none, answer: 'no_due', checkedAt: expect.any(String), problem: null },
      ]);
      expect((await records('invoice')).map(({ key }) => key).sort()).toEqual([
        confirmed,
        open,
        orphan,
        none,
      ]);
      expect((await api.get(`/jobs/${job.id}/siscomex/invoices`)).text).toContain(
        `${confirmed},confirmed,${portal.dues[0].number},AVERBADA_SEM_DIVERGENCIA,` +
          '2026-01-06T09:01:00.000-0300,12345678901234.12345,QUILOGRAMA LIQUIDO,export,',
      );
      const raw = await api.get(`/connections/${name}/records?kind=due`);
      expect(raw.text).toContain('"valorDaMercadoriaNoLocalDeEmbarque":41250.50');

      // A run with no keys finishes what was left: the unread DU-E, and the keys that had no answer.
      portal.intercept = undefined;
      portal.forbidden.clear();
      takeCalls();
      expect(await run({})).toMatchObject({ status: 'completed' });
      expect(takeCalls().sort()).toEqual(
        [...[barred, broken, none].map(lookup), ...portal.dues.map(detail)].sort(),
      );
      expect((await table('invoices')).map(({ answer, problem }) => problem ?? answer)).toEqual([
        ...['confirmed', 'open', 'confirmed', 'confirmed', 'confirmed', 'no_due'],
      ]);
    },
  );

  test.concurrent(
    'an invoice may be in several DU-Es, may hold letters, and no link is followed',
    async () => {
      const elsewhere = await provider(() => 200);
      const { portal, run, table } = await connectPortal(
        api,
        { dues: 0, linkOrigin: elsewhere.url, sendsConfirmationDate: false },
        { limits: [{ kind: 'concurrency', limit: 1 }] },
      );
      const [whole, split] = [simulatedInvoiceKey(1), simulatedInvoiceKey(2, '12ABC34501DE35')];
      portal.dues.push(makeSimulatedDue(1, [whole, split]), makeSimulatedDue(2, [split]));
      Object.assign(portal.dues[0].items[1], { quantity: '0.1', invoiced: '0.3' });
      Object.assign(portal.dues[1].items[0], { quantity: '0.2', invoiced: '0.3' });
      await run({ invoiceKeys: [whole] });
      await run({ invoiceKeys: [split.toLowerCase()] });

      const confirmedAt = expect.stringMatching(/^2026-01-06T/);
      expect((await table('invoices')).filter((it) => it.invoiceKey === split)).toMatchObject([
        { due: portal.dues[0].number, quantity: 0.1, confirmedAt },
        { due: portal.dues[1].number, quantity: 0.2, confirmedAt },
      ]);
      expect(elsewhere.calls).toEqual([]);
    },
  );

  test.concurrent('acts are read to the end, however the portal marks it', async () => {
    const read = async (options, count, offsets) => {
      const { portal, run, table, takeCalls } = await connectPortal(api, { dues: 1, ...options });
      const [due] = portal.dues;
      due.acts = { suspensao: Array(count).fill('VINCULADO'), isencao: ['VINCULADO'] };
      expect(await run()).toMatchObject({ status: 'completed' });
      expect(takeCalls().filter((url) => url.includes('suspensao'))).toEqual(
        offsets.map((offset) => acts(due, offset)),
      );
      const rows = await table('acts');
      expect(new Set(rows.map(({ regime, act }) => regime + act)).size).toBe(count + 1);
      expect(rows).toHaveLength(count + 1);
    };
    await Promise.all([
      read({}, 120, [0, 50, 100]),
      read({}, 50, [0]),
      read({ lastPageStatus: 206 }, 100, [0, 50, 100]),
      read({ lastPageStatus: 206, pastTheEndStatus: 416 }, 51, [0, 50, 51]),
      read({ lastPageStatus: 206, sendsRange: true }, 100, [0, 50]),
    ]);
  });

  test.concurrent(
    'items, events, acts and requirements export as tables, also to a workbook',
    async () => {
      const { portal, name, run, table } = await connectPortal(api, { dues: 1, invoicesPerDue: 2 });
      const [due] = portal.dues;
      Object.assign(due, { isBlocked: true, requirements: ['Ativa'] });
      due.acts.suspensao = ['NAO_VINCULADO'];
      const job = await run();
      expect(job.counts).toMatchObject({ blocked: 1, active_requirement: 1, unlinked_act: 1 });

      expect(await table('dues')).toMatchObject([
        { due: due.number, value: 82_501, notices: 'blocked; active_requirement; unlinked_act' },
      ]);
      expect((await table('events')).map(({ event }) => event)).toEqual(['Registro', 'Averbação']);
      expect(await table('acts')).toMatchObject([
        { regime: 'suspension', status: 'NAO_VINCULADO', unlinkedBecause: 'Saldo insuficiente' },
      ]);
      expect(await table('requirements')).toMatchObject([{ requirement: '1', status: 'Ativa' }]);

      const args = ['connection', 'export', name, '--table', 'items', '-o', 'items.xlsx'];
      expect(await catraca.cli('sync', args)).toMatchObject({ code: 0 });
      const [header, ...rows] = await readSheet(join(catraca.folder, 'items.xlsx'));
      const column = (title) => rows.map((row) => row[header.indexOf(title)]);
      expect(column('invoiceKey')).toEqual(portal.invoiceKeys);
      expect(column('quantity')).toEqual([24_000.1, 24_001.1]);

      const unknown = await api.get(`/connections/${name}/siscomex/constructor`);
      expect(unknown.status).toBe(400);
    },
  );

  async function workbook(path) {
    const headers = { authorization: `Bearer ${api.token}` };
    const reply = await fetch(`${api.urlFor(path)}/api/v1${path}?format=xlsx`, { headers });
    return Buffer.from(await reply.arrayBuffer());
  }

  test.concurrent("the tables for programs keep their columns and their keys' order", async () => {
    const { portal, name, run } = await connectPortal(api, { dues: 1 }, NO_SIDE_CALLS);
    // Of other states and months. Each has a sound check digit.
    const others = [
      '3526031122233300018155001000000001100000001',
      '3525121122233300018155001000000001100000001',
    ].map((stem) => stem + checkDigit(stem));
    await run({ invoiceKeys: [...portal.invoiceKeys, ...others] });
    const [header, ...rows] = await readSheet(
      await workbook(`/connections/${name}/siscomex/invoices`),
    );
    expect(header.join()).toBe(
      'invoiceKey,answer,due,status,confirmedAt,quantity,unit,role,checkedAt,problem',
    );
    expect(rows.map(([key]) => key)).toEqual([...others.toReversed(), ...portal.invoiceKeys]);
    expect(rows[2][4].getTime()).toBeCloseTo(Date.parse('2026-01-06T09:01Z'), -2);
    expect((await api.get(`/connections/${name}/siscomex/dues`)).text).toContain(
      'due,group,confirmedAt,ruc,status,channel,createdAt,revision,clearedAt,shippedAt,value,currency,' +
        'importerCountry,declarant,blocked,barredFromShipping,amendedAt,notices,checkedAt,problem\r\n',
    );
  });

  if (isCluster) return;
  test('a workbook goes on past 100,000 rows', async () => {
    const { portal, name, run } = await connectPortal(api, { dues: 4 }, NO_SIDE_CALLS);
    for (const due of portal.dues) due.events = Array(25_001).fill(due.events[0]);
    await run();
    const parts = unzipSync(await workbook(`/connections/${name}/siscomex/events`));
    expect(strFromU8(parts['xl/worksheets/sheet1.xml']).match(/<row\b/g)).toHaveLength(100_005);
  }, 180_000);
}
