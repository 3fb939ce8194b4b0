import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeSiegDocument, makeSiegEvent } from '@catraca/simulators';
import { eventually } from '../support/eventually.js';
import { MONTH, pathsIn, useFixtures } from './fixture.js';

const STRANGER = '12ABC34501DE35';

const invoice = (number, fields) =>
  makeSiegDocument({
    type: 'NFe',
    number,
    issuedAt: `${MONTH}-20T10:00:00-03:00`,
    issuer: STRANGER,
    recipient: STRANGER,
    ...fields,
  });

export function archive(catraca) {
  const setUp = useFixtures(catraca);

  test.concurrent(
    'pages hold 50, a late upload costs one call, and damage to the archive is repaired',
    async () => {
      const fixture = await setUp({ documentsPerCompany: 0 });
      const { vault, gate } = fixture.sieg;
      const [company] = vault.companies;
      vault.add(...Array.from({ length: 101 }, (_, n) => invoice(n, { issuer: company.id })));
      expect((await fixture.run()).status).toBe('completed');
      expect(gate.calls).toMatchObject({ page: 3, document: 0 });
      expect(fixture.summary(company)).toContain('OK (100%)');
      expect(pathsIn(fixture.dirs.archive)).toContain(
        `2026/${company.name}/08/NFe/Relatorio_NFe_${company.name}_08_2026.xlsx`,
      );
      fixture.expectExactMatch();

      vault.add(invoice(200, { issuer: company.id }));
      const [lost, cut] = fixture.archivedXmls().map((it) => join(fixture.dirs.archive, it));
      rmSync(lost);
      writeFileSync(cut, '<nfe');
      expect((await fixture.run()).status).toBe('completed');
      expect(gate.calls).toMatchObject({ page: 3, document: 3 });
      fixture.expectExactMatch();
    },
  );

  test.concurrent(
    'a document between two clients is in both archives, and is imported once',
    async () => {
      const fixture = await setUp({ companies: 2, documentsPerCompany: 0 });
      const { vault } = fixture.sieg;
      const [seller, buyer] = vault.companies;
      const [shared] = vault.add(invoice(1, { issuer: seller.id, recipient: buyer.id }));
      vault.events.push(makeSiegEvent(shared));
      await fixture.run();
      expect(fixture.archivedXmls()).toHaveLength(6);
      fixture.expectExactMatch();
    },
  );

  test.concurrent(
    'only valid cancellations count, whether they come first or in a later month',
    async () => {
      const fixture = await setUp({ api: 'legacy', documentsPerCompany: 0 });
      const { vault } = fixture.sieg;
      const [company] = vault.companies;
      const [first, late, refused] = [1, 2, 3].map((n) => invoice(n, { recipient: company.id }));
      vault.add(late, refused);
      vault.events.push(makeSiegEvent(first), makeSiegEvent(refused, { status: '501' }));
      await fixture.run();
      fixture.takeImports();
      expect(Object.keys(fixture.taken.cancelled)).toEqual([`${first.key}_CANC.xml`]);

      vault.add(first);
      vault.events.push(
        makeSiegEvent(late, { status: '155', happenedAt: '2026-11-15T10:00:00-03:00' }),
      );
      await fixture.run([MONTH, '11/2026']);
      fixture.takeImports();
      const names = [`${first.key}_CANC.xml`, `${late.key}_CANC.xml`];
      expect([Object.keys(fixture.taken.cancelled), fixture.repeats]).toEqual([names, []]);
      const events = readdirSync(join(fixture.dirs.archive, `2026/${company.name}/08/Eventos`));
      expect(events).toEqual([...names, `${refused.key}_110111_1_501.xml`]);
      const cancelled = (await fixture.records('document')).filter(({ data }) => data.cancelled);
      expect(cancelled.map(({ key }) => key).sort()).toEqual([first.key, late.key]);
      expect((await fixture.month(company, '2026-11')).state).toBe('no_data');
    },
  );

  test.concurrent(
    'with counts alone, reordered pages are read again and documents from the days around the month are not missing',
    async () => {
      const fixture = await setUp({
        documentsPerCompany: 0,
        reorderPages: true,
        reportShape: 'absent',
      });
      const { vault } = fixture.sieg;
      const [company] = vault.companies;
      const own = vault.add(
        ...Array.from({ length: 55 }, (_, n) => invoice(n, { issuer: company.id })),
      );
      vault.events.push(...own.map((it) => makeSiegEvent(it)));
      vault.add(
        invoice(100, { recipient: company.id, issuedAt: '2026-08-31T23:59:00-03:00' }),
        invoice(101, { recipient: company.id, issuedAt: '2026-09-01T00:00:00-03:00' }),
      );
      expect((await fixture.run()).status).toBe('completed');
      expect((await fixture.month(company)).NFe).toMatchObject({
        checkedBy: 'count',
        archived: 56,
      });
      fixture.expectExactMatch();
    },
  );

  test.concurrent(
    'documents that SIEG lists but never delivers are counted, and named if there is a report',
    async () => {
      const reported = await setUp({ documentsPerCompany: 2 });
      const { vault } = reported.sieg;
      const [company] = vault.companies;
      const [key] = vault.documents.keys();
      vault.withheld.add(key);
      expect(await reported.run()).toMatchObject({
        status: 'completed_with_failures',
        failures: [{ account: company.id }],
      });
      expect(await reported.month(company)).toMatchObject({
        state: 'incomplete',
        NFe: { missing: [key] },
      });
      expect(reported.summary(company)).toContain(`Faltantes: 1\r\n    ${key}`);
      const { items } = await catraca.api.read(`/connections/${reported.name}/reports/months`);
      expect(items).toMatchObject([
        { account: company.id, month: MONTH, state: 'incomplete', missing: 1 },
      ]);
      expect(items[0].nfe + items[0].cte).toBe(vault.documents.size - 1);

      const counted = await setUp({
        documentsPerCompany: 1,
        overcount: 3,
        reportShape: 'absent',
      });
      await counted.run();
      expect(await counted.month(company)).toMatchObject({
        state: 'incomplete',
        NFe: { archived: 1, shortfall: 3 },
      });
      expect(counted.sieg.gate.calls.page).toBe(2);
    },
  );

  test.concurrent('later runs try a failed month again, 10 times at most', async () => {
    const fixture = await setUp(
      { api: 'legacy', failingCompany: 1 },
      { retry: { attempts: 1, baseMs: 1, maxMs: 1 } },
    );
    const { vault } = fixture.sieg;
    const [company] = vault.companies;
    await fixture.run();
    expect(await fixture.month(company)).toMatchObject({ state: 'pending', attempts: 1 });
    for (let run = 2; run <= 10; run += 1) await fixture.run(['2026-09']);
    expect(await fixture.month(company)).toMatchObject({
      state: 'max_attempts_reached',
      attempts: 10,
    });

    vault.failing.clear();
    expect((await fixture.run(['2026-10'])).counts).toEqual({ 'months.no_data': 2 });
    expect(await fixture.month(company, '2026-09')).toMatchObject({
      state: 'no_data',
      attempts: 0,
    });
    await fixture.run();
    fixture.expectExactMatch();
  });

  test.concurrent('retrying a failed job closes its month, and counts it once', async () => {
    const fixture = await setUp(
      { api: 'legacy', failingCompany: 1 },
      { retry: { attempts: 1, baseMs: 1, maxMs: 1 } },
    );
    const { id } = await fixture.run();
    fixture.sieg.vault.failing.clear();
    await catraca.api.ok('POST', `/jobs/${id}/retry`);
    const job = await catraca.api.jobEnds(id);
    expect(job.status).toBe('completed');
    expect(job.counts).toMatchObject({ 'months.complete': 1, 'months.pending': 0 });
    fixture.expectExactMatch();
  });

  test.concurrent(
    'a schedule files companies of any name by direction, inside the archive',
    async () => {
      const accounts = [
        { id: '6929383000163', name: 'ACME S/A' },
        { id: '529.982.247-25', name: 'acme s:a' },
      ];
      const fixture = await setUp(
        { documentsPerCompany: 0 },
        { accounts, settings: { layout: 'direction' } },
      );
      const [{ key }] = fixture.sieg.vault.add(
        invoice(1, { issuer: '06929383000163', recipient: STRANGER }),
      );
      await fixture.run();
      const path = `/connections/${fixture.name}`;
      const schedule = { cron: '* * * * * *', input: { months: [MONTH] } };
      const more = [...accounts, { id: STRANGER, name: '..' }];
      const changed = await catraca.api.patch(path, 1, { accounts: more, schedule });
      expect(changed.status).toBe(200);
      await eventually(() =>
        expect(fixture.archivedXmls()).toContain(`2026/_/08/NFe/Entrada/${key}.xml`),
      );
      await catraca.api.patch(path, changed.body.version, { schedule: [] });

      expect(fixture.archivedXmls()).toContainEqual(
        expect.stringMatching(`^2026/ACME S_A[ 0-9]*/08/NFe/Saída/${key}.xml$`),
      );
      const folders = readdirSync(join(fixture.dirs.archive, '2026')).map((it) => it.toLowerCase());
      expect(folders.sort()).toEqual(['_', 'acme s_a', expect.stringMatching(/^acme s_a \d+$/)]);
    },
  );
}
