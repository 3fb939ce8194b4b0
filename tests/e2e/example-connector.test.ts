import { readFile, rm } from 'node:fs/promises';
import { scratchFolder } from '@catraca/local-servers';
import { loadSettings } from '@catraca/platform';
import { startServer } from '../../packages/cli/src/server.js';
import { library } from '../../packages/connector-kit/src/example/library.js';
import { checkin } from '../../services/checkin/src/index.js';
import { syncService } from '../../services/sync/src/service.js';
import { Api } from './support/api.js';
import { eventually, times } from './support/eventually.js';
import { provider } from './support/provider.js';
import { lending } from './sync/lending-connector.js';

const read = (path) => readFile(new URL(`../../${path}`, import.meta.url), 'utf8');
const isbns = (count, prefix) => Array.from({ length: count }, (_, n) => `${prefix}${n}`);

let folder;
let server;
let api;

beforeAll(async () => {
  folder = await scratchFolder('example');
  const settings = loadSettings({
    PORT: '0',
    CATRACA_DATA_DIR: folder,
    CATRACA_LOG_LEVEL: 'silent',
  });
  server = await startServer(settings, [checkin, syncService([library, lending])]);
  api = new Api(() => server.url, settings.adminToken);
});

afterAll(async () => {
  await server.stop();
  await rm(folder, { recursive: true });
});

/** Runs a job over `shelves`, which lists each branch's books. */
async function run(shelves, answerBook, fields = {}) {
  const source = await provider(({ account: path }) => {
    const [collection, id] = path.split('/');
    return collection === 'branches' ? shelves[id] : answerBook(id);
  });
  const connection = await api.connect({
    connector: 'library',
    settings: { baseUrl: source.url },
    secrets: { token: source.url },
    accounts: Object.keys(shelves).map((id) => ({ id })),
    ...fields,
  });
  const job = await api.runJob(connection);
  return { job, connection, source, urls: source.calls.map(({ url }) => url) };
}

const oneAtOnce = [{ kind: 'concurrency', limit: 1 }];

test('the page on writing a connector shows the example as it is', async () => {
  const example = await read('packages/connector-kit/src/example/library.ts');
  expect(await read('docs/connectors/writing.md')).toContain(example);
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
      ],
      actions: [
        { name: 'lend', roles: ['admin', 'staff'], input: { required: ['isbn'] } },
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

  test('refuses what a report cannot answer', async () => {
    const { name, reports } = await lend();
    const [own, other] = [await api.runJob(name), await run({ main: [] }, () => 404)];
    for (const [path, reason] of [
      [`${reports}/constructor`, 'report_not_found'],
      [`${reports}/books?titel=Iracema`, 'invalid_request'],
      [`${reports}/loans?job=${own.id}`, 'invalid_request'],
      [`${reports}/books?job=${other.job.id}`, 'job_not_found'],
      [`${reports}/progress?format=csv`, 'invalid_request'],
      [`/connections/${other.connection}/lending/books`, 'wrong_connector'],
    ]) {
      expect([path, (await api.get(path)).body.reason]).toEqual([path, reason]);
    }
  });

  test('runs actions by role, and loses none of their changes', async () => {
    const { name, act, reports } = await lend();
    const staff = await api.issue('staff');
    await times(20, () => act('lend', { isbn: 'b' }, staff));
    expect((await api.post(`/connections/${name}/lending/loans/a`)).status).toBe(201);
    expect(await api.all(`${reports}/loans`)).toEqual([
      { isbn: 'a', copies: 1 },
      { isbn: 'b', copies: 20 },
    ]);
    expect(await api.all(`${(await lend()).reports}/loans`)).toEqual([]);
    expect((await act('renew', { isbn: 'a' }, staff)).status).toBe(403);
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
