import { randomUUID } from 'node:crypto';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeSiegCompany } from '@catraca/simulators';
import { expectedZip, MONTH, sheetOf, useFixtures } from './fixture.js';

export function companies(catraca) {
  const { api } = catraca;
  const setUp = useFixtures(catraca);

  test.concurrent(
    'each run follows the spreadsheet, or keeps the last list and says so',
    async () => {
      const companiesFrom = join(catraca.folder, `${randomUUID()}.csv`);
      const [first, second, third, mine] = [1, 2, 3, 5].map(makeSiegCompany);
      const accounts = [{ ...mine, id: mine.id.replace(/\d\d$/, '-$&') }];
      const fixture = await setUp(
        { documentsPerCompany: 0 },
        { accounts, settings: { companiesFrom } },
      );
      const path = `/connections/${fixture.name}`;
      async function runWith(sheet) {
        if (sheet) writeFileSync(companiesFrom, sheet);
        else rmSync(companiesFrom);
        // One company's month is enough to have the spreadsheet read.
        const job = await api.runJob(fixture.name, { months: [MONTH], companies: [second.id] });
        const changes = (await fixture.report('company-changes', `job=${job.id}`)).items;
        const { items, notices } = await fixture.report('months');
        return {
          changes: changes.map(({ change, company }) => `${change} ${company}`).sort(),
          companies: items.filter(({ notice }) => !notice).map(({ company }) => company),
          failures: job.failures.map(({ code }) => code),
          notices: notices.map(({ text }) => text).join('\n'),
        };
      }
      const names = (...all) => all.map(({ name }) => name);

      expect(await runWith(sheetOf([first, second, mine]))).toMatchObject({
        changes: [`came ${first.name}`, `came ${second.name}`],
        companies: names(first, second, mine),
        failures: [],
      });
      expect((await api.patch(path, 1, { accounts })).body.accountCount).toBe(3);
      const kept = { changes: [], companies: names(first, second, mine) };
      const notices = expect.stringContaining('the last list was kept');
      expect(await runWith(undefined)).toEqual({ ...kept, notices, failures: ['sieg_list_kept'] });
      expect(await runWith(sheetOf([{ id: '123', name: 'Errada' }]))).toEqual({
        ...{ ...kept, notices },
        failures: ['sieg_list_kept', 'list_value_problem'],
      });
      expect(await runWith(sheetOf([second, third]))).toEqual({
        changes: [`came ${third.name}`, `stays ${mine.name}`, `went ${first.name}`],
        companies: names(second, third, mine),
        failures: [],
        notices: expect.stringMatching(/^The companies changed on .* Came: 1\. Went: 1\.$/),
      });

      expect((await runWith(sheetOf([third]))).failures).toEqual(['sieg_not_a_client']);
      expect((await fixture.report('months', `search=${second.id}`)).items).toMatchObject([
        { state: 'no_data', notice: 'No longer one of the companies', $links: [] },
      ]);
    },
  );

  test.concurrent('the reports say what is missing or unknown, a page at a time', async () => {
    const fixture = await setUp(
      { companies: 3, documentsPerCompany: 2, failingCompany: 2 },
      { retry: { attempts: 1, baseMs: 1, maxMs: 1 } },
    );
    const { vault } = fixture.sieg;
    const [short, failing, skipped] = vault.companies;
    const [lost, kept] = vault.documents.values();
    vault.withheld.add(lost.key);
    await api.runJob(fixture.name, { months: [MONTH], companies: [short.id, failing.id] });

    const path = `/connections/${fixture.name}`;
    const months = await api.all(`${path}/reports/months`, 1);
    expect(months.map(({ account, state, missing }) => [account, state, missing])).toEqual([
      [short.id, 'incomplete', 1],
      [failing.id, 'pending', null],
      [skipped.id, 'unchecked', null],
    ]);
    expect((await fixture.report('months', 'state=pending')).items).toHaveLength(1);
    const { notices } = await api.read(`${path}/reports/missing`);
    expect(notices).toMatchObject([{ text: expect.stringMatching(/not been checked.*: 1\.$/) }]);
    const missing = await api.all(`${path}/reports/missing`, 1);
    expect(missing.sort((a, b) => a.company.localeCompare(b.company))).toMatchObject([
      {
        ...{ key: lost.key, number: String(lost.number), series: '1', uf: 'SP', role: 'recipient' },
        ...{ issuer: lost.issuer, recipient: short.id, issuerName: 'Comércio São João' },
        ...{ issuedOn: lost.issuedAt.slice(0, 10), amount: lost.amount, notice: null },
      },
      { account: failing.id, key: null, notice: expect.stringContaining('could not be checked') },
    ]);

    for (const file of fixture.archivedXmls()) writeFileSync(join(fixture.dirs.archive, file), '<');
    const damaged = await fixture.zip(short);
    expect(damaged).toEqual({ 'LEIA-ME.txt': expect.stringMatching(`${lost.key}[^]*${kept.key}`) });
    vault.withheld.clear();
    const job = await fixture.act('retry', { company: short.id, month: '8/2026' });
    expect(job).toMatchObject({ status: 'completed', counts: { 'months.complete': 1 } });
    expect(await fixture.zip(short)).toEqual(expectedZip(vault, short));

    const stranger = { company: makeSiegCompany(9).id, month: MONTH };
    expect((await api.post(`${path}/actions/retry`, stranger)).status).toBe(400);
    const mistyped = { connection: fixture.name, input: { months: ['12/2099'] } };
    expect((await api.post('/jobs', mistyped)).status).toBe(400);
    const empty = `${path}/reports/months/files/xmls?account=${skipped.id}&month=${MONTH}`;
    expect((await api.get(empty)).status).toBe(404);
  });
}
