import { execFile } from 'node:child_process';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { freePort, scratchFolder } from '@catraca/local-servers';
import { transform } from '@swc/core';
import { Api } from './support/api.js';
import { CatracaProcess, runCatraca, spawnCatraca } from './support/catraca-process.js';
import { eventually, times } from './support/eventually.js';
import { gate, provider } from './support/provider.js';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const read = (path) => readFile(inRepository(path), 'utf8');
const isbns = (count, prefix) => Array.from({ length: count }, (_, n) => `${prefix}${n}`);
const EXAMPLE = inRepository('examples/library.mjs');
const TOKEN = 'an-admin-token-of-32-characters!';

/** It has no node_modules in or above it. */
let folder;
let server;
let api;

async function write(name, text) {
  await mkdir(dirname(join(folder, name)), { recursive: true });
  await writeFile(join(folder, name), text);
}

beforeAll(async () => {
  folder = await scratchFolder('plugins');
  server = new CatracaProcess(undefined, {
    PORT: String(await freePort()),
    CATRACA_DATA_DIR: join(folder, 'data'),
    CATRACA_ADMIN_TOKEN: TOKEN,
    CATRACA_CONNECTORS: `${EXAMPLE}, ${inRepository('tests/e2e/plugins/lending.mjs')}`,
  });
  await server.start();
  api = new Api(() => server.url, TOKEN);
});

afterAll(async () => {
  await server.kill();
  await rm(folder, { recursive: true });
});

/** Runs a job over `shelves`, which lists each branch's books. */
async function run(shelves, answerBook, fields = {}, at = api) {
  const source = await provider(({ account: path }) => {
    const [collection, id] = path.split('/');
    return collection === 'branches' ? shelves[id] : answerBook(id);
  });
  const connection = await at.connect({
    connector: 'library',
    settings: { baseUrl: source.url },
    secrets: { token: source.url },
    accounts: Object.keys(shelves).map((id) => ({ id })),
    ...fields,
  });
  const job = await at.runJob(connection);
  return { job, connection, source, urls: source.calls.map(({ url }) => url) };
}

const oneAtOnce = [{ kind: 'concurrency', limit: 1 }];

test.each(['library.mjs', 'library.test.mjs'])('the manual shows %s as it is', async (name) => {
  expect(await read('docs/connectors/writing.md')).toContain(await read(`examples/${name}`));
});

test("the example's test passes with no server", async () => {
  const ran = promisify(execFile)(process.execPath, [inRepository('examples/library.test.mjs')]);
  await expect(ran).resolves.toEqual({ stdout: '', stderr: '' });
});

test("release 0.2's example runs as a lone file with only its imports changed, beside a package", async () => {
  const released = await read('tests/e2e/plugins/released-example.txt');
  const { code } = await transform(released.replace(/from '.*'/g, "from 'catraca/connector'"), {
    jsc: { target: 'es2023', parser: { syntax: 'typescript' } },
  });
  await write('lone/library.mjs', code);
  await write('work/node_modules/shelf/package.json', '{"exports":{"import":"./shelf.mjs"}}');
  await write(
    'work/node_modules/shelf/shelf.mjs',
    (await read('examples/library.mjs')).replace("name: 'library'", "name: 'shelf'"),
  );
  // The server's own kit must be preferred to one that lies nearer.
  await write('work/node_modules/catraca/package.json', '{"exports":{}}');
  const PORT = String(await freePort());
  const env = { PORT, CATRACA_ADMIN_TOKEN: TOKEN, CATRACA_CONNECTORS: '../lone/library.mjs,shelf' };
  const { child, output, ended } = spawnCatraca(['start'], env, join(folder, 'work'));
  await eventually(() => expect(output.stderr).toContain('Catraca is at'), 60_000);

  const other = new Api(() => `http://127.0.0.1:${PORT}`, TOKEN);
  const names = (await other.read('/connectors')).items.map(({ name }) => name);
  expect(names.slice(-2)).toEqual(['library', 'shelf']);
  const { job } = await run({ main: ['1', '2'] }, (title) => ({ title }), {}, other);
  expect(job).toMatchObject({ status: 'completed', records: { created: 2 } });
  child.kill();
  await ended;
});

describe('a broken plug-in', () => {
  const changed = (fields) => `
    import { z } from 'catraca/connector';
    import library from ${JSON.stringify(EXAMPLE)};
    const [[report], [action]] = [library.reports, library.actions];
    const route = (path) => ({ method: 'GET', path, roles: ['operator'], summary: 'Odd', handle() {} });
    export default { ...library, ${fields} };`;

  test.each([
    ['missing.mjs', undefined, ['There is no file /']],
    ['missing-package', undefined, ["Error: Cannot find package 'missing-package'"]],
    ['syntax.mjs', '\nconst = 1;', ["SyntaxError: Unexpected token '=' (line 2)"]],
    ['throws.mjs', '\n\nthrow new Error("No key");', ['Error: No key (line 3)']],
    ['named.mjs', 'export const a = {}, b = {};', ['It has no default export']],
    ['function.mjs', 'export default () => ({});', ['What it exports is not a connector']],
    [
      'fields.mjs',
      changed(`name: 'My books', settings: {}, steps: {}, call: undefined, retry: { attempts: 0, baseMs: 1, maxMs: 1 },
        input: z.object({ since: z.date() }),
        limits: [{ kind: 'rolling', limit: 5, window: 'soon' }],
        reports: [{ ...report, columns: { a: { type: 'money' } }, filters: z.object({ limit: z.string() }) }],
        actions: [action, action],
        routes: [route('/rooms/all'), { ...route('/jobs/:id/books'), roles: undefined }]`),
      [
        'name: must be up to 32',
        'settings: must be a zod schema',
        'input: cannot become a JSON Schema',
        'limits.0.window: ',
        'call: is required',
        'retry.attempts: ',
        'steps.start: must be a function',
        'reports.0.columns.a.type: ',
        'reports.0.filters: cannot have "limit"',
        'actions: has two named "lend"',
        'routes.0.path: must be under /connections',
        'routes.1.roles: is required',
      ],
    ],
    [
      'taken.mjs',
      changed(`name: 'http', lists: { companies() {} },
        routes: ['/jobs/:id/:part', '/connections/:name/siscomex/all', '/jobs/:id/a/b', '/jobs/:id/a/:c'].map(route)`),
      [
        'name: "http" is taken',
        'lists: "companies" is taken',
        'routes: GET /jobs/:id/:part clashes with /jobs/:id/',
        'routes: GET /connections/:name/siscomex/all clashes with /connections/:name/siscomex/:table',
        'routes: GET /jobs/:id/a/:c clashes with /jobs/:id/a/b',
      ],
    ],
  ])('%s stops the start, and is named with the cause', async (name, text, causes) => {
    if (text) await write(name, text);
    const env = { PORT: '0', CATRACA_CONNECTORS: name };
    const { code, stderr } = await runCatraca(['start'], env, folder);
    expect([code, ...stderr.trimEnd().split('\n  ')]).toEqual([
      1,
      `The connector ${name} cannot be used:`,
      ...causes.map((cause) => expect.stringContaining(cause)),
    ]);
  });

  test('does not stop a command that runs no sync', async () => {
    const env = { CATRACA_CONNECTORS: 'missing.mjs' };
    expect((await runCatraca(['migrate'], env, folder)).code).toBe(0);
  });
});

test('the example fetches each book once, and names the one that is missing', async () => {
  const books = { 1: { title: 'Iracema' }, 2: { title: 'Macunaíma' } };
  const { job, urls } = await run({ main: ['1', '2', '2', '3'] }, (isbn) => books[isbn] ?? 404);
  expect(job.failures).toMatchObject([{ task: '3', cause: 'HTTP 404 from /books/3' }]);
  expect((await api.results(job.id)).map(({ data }) => data.title).sort()).toEqual([
    'Iracema',
    'Macunaíma',
  ]);
  expect(urls).toHaveLength(4);
});

test('an account with few tasks is not stuck behind one with many', async () => {
  const shelves = { large: isbns(60, 'l'), small: isbns(2, 's') };
  const { urls } = await run(shelves, (title) => ({ title }), { limits: oneAtOnce });
  expect(urls).toHaveLength(64);
  expect(urls.slice(0, 12)).toContain('/books/s1');
});

test('an account that keeps failing gives up by name, and a retry finishes it', async () => {
  let isDown = true;
  const { job, urls } = await run(
    { broken: isbns(40, 'b'), sound: isbns(5, 's') },
    (title) => (isDown && title.startsWith('b') ? 500 : { title }),
    { limits: oneAtOnce, retry: { attempts: 3, baseMs: 10, maxMs: 20 } },
  );
  expect(job).toMatchObject({
    status: 'completed_with_failures',
    failureCount: 40,
    records: { created: 5 },
  });
  expect(job.failures.at(-1)).toMatchObject({
    account: 'broken',
    cause: expect.stringContaining('kept failing: HTTP 500'),
  });
  expect(urls.length).toBeLessThan(40);

  isDown = false;
  await api.ok('POST', `/jobs/${job.id}/retry`);
  expect(await api.jobEnds(job.id)).toMatchObject({
    status: 'completed',
    records: { created: 45 },
    progress: { current: 47 },
  });
});

describe('a connector with reports, actions, state and routes', () => {
  const BOOKS = {
    1: '{"title":"Iracema","price":10.50}',
    2: '{"title":"=Macunaíma","price":9007199254740993}',
    3: '{"title":"Senhora"}',
  };

  async function lend(fields = {}) {
    const source = await provider(({ account: path, headers }, response) => {
      const [collection, id] = path.split('/');
      if (collection === 'branches') return Object.keys(BOOKS);
      if (collection === 'books') return void response.end(BOOKS[id]);
      return id === 'lost' ? 404 : { token: headers.authorization };
    });
    const name = await api.connect({
      connector: 'lending',
      settings: { baseUrl: source.url },
      secrets: { token: source.url },
      limits: [],
      ...fields,
    });
    const act = (action, body?, as = api) =>
      as.post(`/connections/${name}/actions/${action}`, body);
    const renewals = () => source.calls.filter(({ url }) => url.startsWith('/renew/'));
    return { name, act, renewals, reports: `/connections/${name}/reports` };
  }

  test('is described with its words', async () => {
    const { items } = await api.read('/connectors');
    expect(items.find(({ name }) => name === 'lending')).toMatchObject({
      label: { en: 'Lending', pt: 'Empréstimos' },
      reports: [
        {
          name: 'books',
          columns: [{ name: 'title', type: 'text' }, { name: 'price' }],
          filters: { properties: { title: { 'x-label': { pt: 'Título' } } } },
          takesJob: true,
        },
        { name: 'loans', takesJob: false },
        { name: 'progress' },
        { name: 'made' },
        { name: 'slow' },
      ],
      actions: [
        { name: 'lend', roles: ['admin', 'operator'], input: { required: ['isbn'] } },
        { name: 'pin' },
        { name: 'renew', roles: ['admin'] },
      ],
    });
  });

  test('serves a report in pages and as files, with every digit', async () => {
    const { name, reports } = await lend();
    const job = await api.runJob(name);
    expect((await api.read(reports)).items[0].name).toBe('books');
    const titles = (await api.all(`${reports}/books`, 2)).map(({ title }) => title);
    expect(titles.sort()).toEqual(['=Macunaíma', 'Iracema', 'Senhora']);
    expect((await api.get(`${reports}/books?title=Iracema&job=${job.id}`)).text).toBe(
      '{"items":[{"title":"Iracema","price":10.50}],"nextCursor":null}',
    );
    const csv = await api.get(`${reports}/books?format=csv`);
    expect(csv.text).toContain("'=Macunaíma,9007199254740993\r\n");
    expect((await api.get(`/connections/${name}/lending/books`)).text).toBe(csv.text);
    const workbook = await api.get(`${reports}/books?format=xlsx`);
    expect(workbook.headers.get('content-disposition')).toContain(`${name}-books.xlsx`);
    expect(await api.all(`${reports}/progress?job=${job.id}`)).toEqual([{ books: 3 }]);
  });

  test('gives a report its boolean and number filters as declared', async () => {
    const { name, reports } = await lend();
    await api.runJob(name);
    const count = async (query) => (await api.read(`${reports}/books?${query}`)).items.length;
    const queries = ['isEmpty=false', 'isEmpty=true', 'under=1.5', 'under=0'];
    expect(await Promise.all(queries.map(count))).toEqual([3, 0, 3, 0]);
    const exported = await api.get(`/connections/${name}/lending/books?isEmpty=false&under=1.5`);
    expect(exported.text).toContain('Iracema');
  });

  test('refuses what a report cannot answer', async () => {
    const { name, reports } = await lend();
    const [own, other] = [await api.runJob(name), await run({ main: [] }, () => 404)];
    for (const [path, reason] of [
      [`${reports}/constructor`, 'report_not_found'],
      [`${reports}/books?titel=Iracema`, 'invalid_request'],
      [`${reports}/loans?job=${own.id}`, 'invalid_request'],
      [`/jobs/${own.id}/lending/made`, 'invalid_request'],
      [`${reports}/books?job=${other.job.id}`, 'job_not_found'],
      [`${reports}/progress?format=csv`, 'invalid_request'],
      [`/connections/${other.connection}/lending/books`, 'wrong_connector'],
    ]) {
      expect([path, (await api.get(path)).body.reason]).toEqual([path, reason]);
    }
  });

  test('takes dates and big integers, from rows that need not be awaited', async () => {
    const { reports } = await lend();
    expect((await api.get(`${reports}/made?format=ndjson`)).text).toBe(
      '{"at":"1970-01-01T00:00:00.000Z","count":9007199254740993}\n',
    );
  });

  test.each(['json', 'ndjson', 'csv', 'xlsx'])(
    'gives no whole %s of a report that breaks',
    async (format) => {
      const { reports } = await lend();
      for (const rows of format === 'json' ? [1] : [1, 20_000]) {
        const ending = await api.get(`${reports}/made?format=${format}&breakAfter=${rows}`).then(
          ({ status }) => status,
          () => 'cut',
        );
        expect([500, 'cut']).toContain(ending);
      }
    },
  );

  test('gives no whole file of a connection that was deleted meanwhile', async () => {
    const deleted = gate();
    const source = await provider(() => deleted.opened.then(() => 204));
    const { name, reports } = await lend({ settings: { baseUrl: source.url } });
    const ending = api.get(`${reports}/slow?format=csv`).then(
      ({ status }) => status,
      () => 'cut',
    );
    await eventually(() => expect(source.calls).toHaveLength(1));
    await api.ok('DELETE', `/connections/${name}`);
    deleted.open();
    expect([404, 'cut']).toContain(await ending);
  });

  test("forgets a connection's state when its credential changes, and only then", async () => {
    const { name, act, reports } = await lend();
    await act('lend', { isbn: 'a' });
    const edit = async (changes) => {
      const { version } = await api.read(`/connections/${name}`);
      expect((await api.patch(`/connections/${name}`, version, changes)).status).toBe(200);
      return api.all(`${reports}/loans`);
    };
    expect(await edit({ margin: 0.1 })).toEqual([{ isbn: 'a', copies: 1 }]);
    expect(await edit({ secrets: { token: 'another' } })).toEqual([]);
  });

  test('keeps secrets out of the log when an action has a bug', async () => {
    const { act } = await lend();
    expect((await act('renew', { isbn: 'bug' })).status).toBe(500);
    await eventually(() => expect(server.running.output.stdout).toContain('with Bearer [secret]'));
    expect((await act('renew', { isbn: 'text' })).status).toBe(500);
    await eventually(() => expect(server.running.output.stdout).toContain('A text with Bearer'));
    expect(server.running.output.stdout).not.toContain('with Bearer http');
  });

  test.each([
    ['field', 400],
    ['object', 502],
  ])('keeps secrets out of a refusal that has one in its %s', async (isbn, status) => {
    const reply = await (await lend()).act('renew', { isbn });
    expect(reply.status).toBe(status);
    expect(reply.text).toContain('Bearer [secret]');
    expect(reply.text).not.toContain('Bearer http');
  });

  test('keeps what was written to encrypted state, or read from it, out of a cause', async () => {
    const { act } = await lend();
    for (const input of [{ pin: 'open-sesame' }, {}]) {
      expect((await act('pin', input)).body.message).toBe('[secret] was refused.');
    }
  });

  test('an action that changes something is in the trail once, even if it then fails', async () => {
    const { name, act } = await lend();
    await act('pin', {});
    await act('pin', { pin: 'open-sesame' });
    await act('lend', { isbn: 'b' });
    await eventually(async () => {
      const entries = await api.all('/audit?action=connection.action_run');
      const own = entries.filter(({ subject }) => subject.id === name);
      expect(own.map((it) => it.after.action)).toEqual(['lend', 'pin']);
    });
  });

  test('runs actions by role, and loses none of their changes', async () => {
    const { name, act, reports } = await lend();
    const operator = await api.issue('operator');
    await times(20, () => act('lend', { isbn: 'b' }, operator));
    expect((await api.post(`/connections/${name}/lending/loans/a`)).status).toBe(201);
    expect(await api.all(`${reports}/loans`)).toEqual([
      { isbn: 'a', copies: 1 },
      { isbn: 'b', copies: 20 },
    ]);
    expect(await api.all(`${(await lend()).reports}/loans`)).toEqual([]);
    expect((await act('renew', { isbn: 'a' }, operator)).status).toBe(403);
    expect((await act('lend', {})).body.errors).toMatchObject([{ field: 'isbn' }]);
    expect((await act('burn')).body.reason).toBe('action_not_found');
  });

  test("charges an action's calls to the quota, and keeps secrets out of its refusals", async () => {
    const { act, renewals } = await lend({ limits: [{ kind: 'rolling', limit: 2, window: '1h' }] });
    expect((await act('renew', { isbn: 'lost' })).body).toMatchObject({
      status: 502,
      message: 'HTTP 404 from /renew/lost.',
    });
    expect((await act('renew', { isbn: 'echo' })).body).toMatchObject({
      status: 502,
      message: 'It said Bearer [secret].',
      params: { cause: { code: 'echoed', params: { token: 'Bearer [secret]' } } },
    });
    expect((await act('renew', { isbn: 'a' })).status).toBe(503);
    expect(renewals()).toHaveLength(2);
  });

  test('sees to an entry once it is due, and again after a failure', async () => {
    const { act, renewals, reports } = await lend();
    await act('lend', { isbn: 'later' });
    await act('lend', { isbn: 'now', dueAt: 1 });
    await act('lend', { isbn: 'lost', dueAt: 2 });
    await eventually(() => expect(renewals()).toHaveLength(3));
    expect(renewals().map(({ url }) => url)).toEqual(['/renew/now', '/renew/lost', '/renew/lost']);
    expect((await api.all(`${reports}/loans`)).map(({ isbn }) => isbn)).toEqual(['later', 'lost']);
  });
});
