import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import writeXlsx from 'write-excel-file/node';
import { spawnCatraca } from '../support/catraca-process.js';
import { eventually } from '../support/eventually.js';
import { provider } from '../support/provider.js';
import { connectPortal, edit, lookup, NO_SIDE_CALLS } from './portal.js';

export function lists(catraca) {
  const { api } = catraca;
  const save = (name, content) => writeFile(join(catraca.folder, name), content);

  test.concurrent(
    "the simulator's command prints a connection that runs on its own list",
    async () => {
      const { child, output } = spawnCatraca(['simulate', 'siscomex', '--dues', '2'], {});
      try {
        await eventually(() => expect(output.stderr).toMatch(/^Simulating/));
        await save('portal.yaml', output.stdout);
        await catraca.cli('sync', ['connection', 'apply', 'portal.yaml']);
        expect(await api.runJob('siscomex-simulator')).toMatchObject({
          status: 'completed',
          counts: { listed: 28, details: 2, no_due: 20 },
        });
      } finally {
        child.kill();
      }
    },
  );

  test.concurrent(
    'a workbook of keys starts a job, once the key that became a number is dealt with',
    async () => {
      const { portal, name } = await connectPortal(api, {}, NO_SIDE_CALLS);
      const [first, second, third] = portal.invoiceKeys;
      const rows = [
        ['Exportações'],
        [],
        ['Chave NF-e'],
        [first],
        [Number(second)],
        [third],
        [first],
      ];
      await save('keys.xlsx', await writeXlsx(rows).toBuffer());

      const args = ['job', 'run', name, '--keys', 'keys.xlsx'];
      const refused = await catraca.cli('sync', args);
      expect(refused.code).toBe(1);
      expect(refused.stderr).toMatch(/Row 5: ".*" was rounded by a spreadsheet/);
      expect((await api.read(`/jobs?connection=${name}`)).items).toEqual([]);

      const { code, stdout } = await catraca.cli('sync', [...args, '--skip-bad-rows']);
      expect(code).toBe(0);
      const table = await api.lines(
        `/jobs/${stdout.split('\n')[0]}/siscomex/invoices?format=ndjson`,
      );
      expect(table.map(({ invoiceKey }) => invoiceKey)).toEqual([first, third]);
    },
  );

  test.concurrent(
    'a job names each bad key in its input, and says so when it has nothing to check',
    async () => {
      const { portal, name, run } = await connectPortal(api);
      const [key] = portal.invoiceKeys;
      const mistyped = key.slice(0, -1) + ((Number(key.at(-1)) + 1) % 10);
      const input = { invoiceKeys: [key, Number(key), mistyped] };
      const coded = (code) => ({
        code: 'list_value_problem',
        params: { value: expect.any(String), problem: expect.objectContaining({ code }) },
      });
      expect((await api.post('/jobs', { connection: name, input })).body.errors).toEqual([
        {
          field: 'input.invoiceKeys.1',
          message: expect.stringContaining('was rounded'),
          ...coded('id_rounded'),
        },
        {
          field: 'input.invoiceKeys.2',
          message: `"${mistyped}" has a wrong check digit`,
          ...coded('access_key_check_digit'),
        },
      ]);
      expect((await run({})).failures[0].cause).toMatch(/nothing to check/);
    },
  );

  test.concurrent(
    'every run reads keysFrom again, and falls back on the last list when it cannot',
    async () => {
      const { portal, name, body, run, table, takeCalls } = await connectPortal(
        api,
        { dues: 0, invoicesWithoutDue: 3 },
        NO_SIDE_CALLS,
      );
      const [first, second, third] = portal.invoiceKeys;
      let listed = [first];
      const site = await provider(({ url }, response) => {
        if (!listed) return 404;
        if (url.startsWith('/share')) response.writeHead(302, { location: '/file' }).end();
        else response.end(['chave', ...listed].join('\n'));
        return undefined;
      });
      await edit(api, name, {
        secrets: { ...body.secrets, keysFrom: `${site.url}/share?token=dummy` },
      });
      await run({});
      expect(takeCalls()).toEqual([lookup(first)]);

      listed = [second, '5.12601E+43'];
      expect((await run({})).failures).toMatchObject([{ task: 'list row 3' }]);
      expect(takeCalls()).toEqual([lookup(second)]);

      listed = undefined;
      expect((await run({})).failures).toMatchObject([
        { cause: "The list's URL answered HTTP 404." },
      ]);
      expect(takeCalls()).toEqual([lookup(second)]);
      expect(site.calls.filter(({ headers }) => headers.authorization)).toEqual([]);

      await save('keys.csv', `chave de acesso\n${third}\n`);
      const settings = { ...body.settings, keysFrom: join(catraca.folder, 'keys.csv') };
      await edit(api, name, { secrets: body.secrets, settings });
      await run({});
      expect((await table('invoices')).map(({ invoiceKey }) => invoiceKey)).toEqual(
        portal.invoiceKeys,
      );
    },
  );

  test.concurrent(
    'a run counts what keysFrom skipped, and names a skipped row that holds a key',
    async () => {
      const { portal, name, body, run } = await connectPortal(
        api,
        { dues: 0, invoicesWithoutDue: 2 },
        NO_SIDE_CALLS,
      );
      const [first, second] = portal.invoiceKeys;
      const sheets = [
        { sheet: 'Notas', data: [['Chave'], [first], [`Obs: falta ${second}`], ['Total: 1']] },
        { sheet: 'Resumo', data: [['Mês', 'Valor']] },
      ];
      await save('noted.xlsx', await writeXlsx(sheets).toBuffer());
      const keysFrom = join(catraca.folder, 'noted.xlsx');
      await edit(api, name, { secrets: body.secrets, settings: { ...body.settings, keysFrom } });
      expect(await run({})).toMatchObject({
        counts: { listed: 1, skipped_rows: 2, skipped_sheets: 1 },
        failures: [{ task: 'list row 3', cause: expect.stringContaining(second) }],
      });
    },
  );

  test.concurrent(
    "a connection's accounts come from a list of companies beside its file, or at a URL",
    async () => {
      const csv =
        'CnpjCpf;Nome Tratado\n6990590000123.0;Primeira\n529.982.247-25;Sítio\n12.ABC.345/01DE-35;Nova\n';
      const site = await provider(({ account }, response) =>
        account === 'list' ? void response.end(csv.replace(/^699.*\n/m, '')) : [],
      );
      const connections = [
        { name: 'from-file', ...site.connection(), accounts: { from: 'companies.csv' } },
        { name: 'from-url', ...site.connection(), accounts: { from: `${site.url}/list` } },
      ];
      await mkdir(join(catraca.folder, 'setup'));
      await save('setup/companies.csv', csv);
      await save('setup/all.yaml', connections.map((it) => JSON.stringify(it)).join('\n---\n'));
      expect(await catraca.cli('sync', ['connection', 'apply', 'setup/all.yaml'])).toMatchObject({
        code: 0,
        stderr: '',
      });
      expect(await api.read('/connections/from-url')).toMatchObject({ accountCount: 2 });

      site.calls.length = 0;
      await api.runJob('from-file');
      expect(site.calls.map(({ account }) => account).sort()).toEqual([
        '06990590000123',
        '12ABC34501DE35',
        '52998224725',
      ]);
    },
  );

  test.concurrent(
    '${NAME} is a number where one is expected, and stays text elsewhere',
    async () => {
      const site = await provider(() => []);
      const file = {
        ...site.connection({ settings: { headers: { 'x-tenant': '${TENANT}' } } }),
        ...{ name: 'from-environment', timeoutMs: '${TIMEOUT}', margin: '${MARGIN}' },
        limits: [{ kind: 'rolling', limit: '${TENANT}', window: '1s' }],
      };
      await save('env.yaml', JSON.stringify(file));
      const apply = (TIMEOUT) =>
        catraca.cli('sync', ['connection', 'apply', 'env.yaml'], {
          TIMEOUT,
          TENANT: '050',
          MARGIN: '0.25',
        });
      expect(await apply('7000')).toMatchObject({ code: 0, stderr: '' });
      expect(await api.read('/connections/from-environment')).toMatchObject({
        ...{ timeoutMs: 7000, margin: 0.25, limits: [{ limit: 50 }] },
        settings: { headers: { 'x-tenant': '050' } },
      });
      expect(await apply('soon')).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/timeoutMs/),
      });
    },
  );
}
