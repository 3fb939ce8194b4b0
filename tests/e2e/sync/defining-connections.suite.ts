import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isCluster } from '../support/deployment.js';
import { oneItem, provider } from '../support/provider.js';

export function definingConnections(catraca) {
  const { api } = catraca;

  test.concurrent.each([
    ['connector', { connector: 'ftp' }],
    ['name', { name: '../x' }],
    ['settings.url', { settings: { url: 'http://127.0.0.1:1/?api_key=x' } }],
    ['settings.url', { settings: { url: 'file:///etc/passwd' } }],
    [
      'settings.paging.kind',
      { settings: { url: 'http://127.0.0.1:1', paging: { kind: 'scroll' } } },
    ],
    [
      'secrets.token',
      { settings: { url: 'http://127.0.0.1:1', auth: { kind: 'header', name: 'k' } } },
    ],
    ['limits.0.window', { limits: [{ kind: 'rolling', limit: 1, window: 'soon' }] }],
    ['accounts.0.id', { accounts: [{ name: 'no id' }] }],
    ['schedule.0.cron', { schedule: { cron: '0 0 31 2 *' } }],
    ['schedule.0.input.fast', { schedule: { cron: '0 0 * * *', input: { fast: true } } }],
  ])('a connection with a bad %s is refused by name, and not stored', async (field, fields) => {
    const reply = await api.post('/connections', {
      name: 'bad',
      connector: 'http',
      settings: { url: 'http://127.0.0.1:1' },
      ...fields,
    });
    expect(reply).toMatchObject({ status: 400, body: { errors: [{ field }] } });
    expect((await api.get('/connections/bad')).status).toBe(404);
  });

  if (isCluster) return;

  test('the command line applies a connection, runs, retries and exports a job, and tells the outcome', async () => {
    let isFixed = false;
    const source = await provider((call) =>
      call.headers.authorization === 'Bearer dummy' && (isFixed || call.account === '007')
        ? oneItem(call)
        : 404,
    );
    const cli = (...args) => catraca.cli('sync', args, { SHOP_TOKEN: 'dummy' });
    const yaml = `name: shops\nconnector: http\nsettings:\n  url: ${source.url}/{account}\nsecrets:\n  token: \${SHOP_TOKEN}\naccounts:\n  - id: 007\n  - id: 12345678901234567890\n`;
    await writeFile(join(catraca.folder, 'shops.yaml'), `\ufeff${yaml}`, 'utf16le');
    expect(await catraca.cli('sync', ['connection', 'apply', 'shops.yaml'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('SHOP_TOKEN is not set'),
    });
    expect((await cli('connection', 'apply', 'shops.yaml')).stdout).toBe('shops: created\n');
    expect((await cli('connection', 'apply', 'shops.yaml')).stdout).toBe('shops: updated\n');

    const run = await cli('job', 'run', 'shops');
    expect(run).toMatchObject({
      code: 2,
      stdout: expect.stringMatching(/12345678901234567890 +start +HTTP 404/),
      stderr: expect.stringContaining('100%'),
    });
    const [id] = run.stdout.split('\n');
    isFixed = true;
    expect((await cli('job', 'retry', id)).code).toBe(0);
    expect((await cli('job', 'list', '--connection', 'shops')).stdout).toMatch(
      new RegExp(`${id} +shops .* completed`),
    );
    await cli('job', 'export', id, '--output', 'out.csv');
    expect(await readFile(join(catraca.folder, 'out.csv'), 'utf8')).toContain('item,007,007,1,007');
    expect(await cli('job', 'cancel', id)).toMatchObject({
      code: 1,
      stderr: 'The job is completed.\n',
    });
  });
}
