import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MONTH, useFixtures } from './fixture.js';

export function protocol(catraca) {
  const { api } = catraca;
  const setUp = useFixtures(catraca);
  const keyAlone = { secrets: { apiKey: 'dummy+sieg/key==' } };
  const byCount = { settings: { checkBy: 'count' } };

  test.concurrent.each([
    [{ tokenShape: 'object', pageShape: 'base64', eventShape: 'zip', documentField: 'Status' }, {}],
    [{ reportShape: 'link', eventShape: 'base64', wholeAccountQueries: false }, keyAlone],
    [{ reportShape: 'absent', emptyPagesEvery: 0, utcDays: true, endDayCovered: false }, {}],
    [{ api: 'legacy', legacyPageShape: 'array' }, keyAlone],
    [
      { api: 'legacy', legacyPageShape: 'object', legacyCountShape: 'total', emptyPagesEvery: 0 },
      byCount,
    ],
  ])('the archive is the same with the simulator options %j', async (options, fields) => {
    const fixture = await setUp(
      { companies: 4, documentsPerCompany: 8, emptyPagesEvery: 2, ...options },
      fields,
    );
    expect(await fixture.run()).toMatchObject({
      status: 'completed',
      counts: { 'months.complete': 4 },
    });
    fixture.expectExactMatch();
  });

  test('each route of v1 keeps to its own limit, and a token is renewed once when it is revoked', async () => {
    const limits = { windowMs: 200, callsPerWindow: 30, pagesPerWindow: 2, countsPerWindow: 1 };
    const fixture = await setUp(limits, byCount);
    const { gate } = fixture.sieg;
    expect((await fixture.run()).status).toBe('completed');
    expect(gate.calls).toMatchObject({ login: 1, count: 3, page: 5, report: 0 });
    gate.tokens.clear();
    expect((await fixture.run()).status).toBe('completed');
    expect(gate.calls).toMatchObject({ login: 2, count: 6, page: 5 });
    expect(gate.refused).toBe(0);
    fixture.expectExactMatch();
  });

  test.concurrent.each([
    [{ api: 'legacy', keyWorksOnLegacy: false, wrongKeyStatus: 200 }],
    [{ directAccess: false }],
  ])('a key that %j refuses pauses the connection, and is not shown', async (options) => {
    const fixture = await setUp(options, keyAlone);
    const job = await api.startJob(fixture.name, { months: [MONTH] });
    const status = await api.jobReaches(job, {
      waiting: { reason: expect.stringMatching(/credentials|paused/) },
    });
    const logs = catraca.of('sync').map(({ log }) => log);
    expect(JSON.stringify([status, logs])).not.toMatch(/dummy.{1,3}sieg/);
    expect(await fixture.records('month')).toEqual([]);
  });

  test.concurrent(
    'a CNPJ with letters that SIEG refuses is a named failure, not a month with no documents',
    async () => {
      const fixture = await setUp({
        companies: 3,
        documentsPerCompany: 1,
        lettersAccepted: false,
      });
      const company = fixture.sieg.vault.companies[2];
      const { failures } = await fixture.run();
      expect(new Set(failures.map(({ account }) => account))).toEqual(new Set([company.id]));
      expect((await fixture.month(company)).state).toBe('pending');
    },
  );

  test.concurrent(
    'catraca fiscal inspect prints a document, and says what is wrong with another file',
    async () => {
      const { vault } = (await setUp()).sieg;
      const { key, xml, issuedAt, issuer, recipient, taker } = [...vault.documents.values()][1];
      await writeFile(join(catraca.folder, 'cte.xml'), xml);
      await writeFile(join(catraca.folder, 'cut.xml'), xml.subarray(0, 200));
      const [good, bad] = await Promise.all(
        ['cte.xml', 'cut.xml'].map((file) => catraca.cli('sync', ['fiscal', 'inspect', file])),
      );
      expect(JSON.parse(good.stdout)).toEqual({
        ...{ kind: 'cte', accessKey: key, issueDate: issuedAt, issuer, recipient, taker },
        ...{ eventType: null, cancelled: false },
      });
      expect(bad).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/^cut.xml: It is not well-formed/),
      });
    },
  );
}
