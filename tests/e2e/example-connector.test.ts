import { readFile, rm } from 'node:fs/promises';
import { scratchFolder } from '@catraca/local-servers';
import { loadSettings } from '@catraca/platform';
import { startServer } from '../../packages/cli/src/server.js';
import { library } from '../../services/sync/src/connectors/example/library.js';
import { syncService } from '../../services/sync/src/service.js';
import { Api } from './support/api.js';
import { provider } from './support/provider.js';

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
  server = await startServer(settings, [syncService([{ connector: library }])]);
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
  return { job: await api.runJob(connection), urls: source.calls.map(({ url }) => url) };
}

const oneAtOnce = [{ kind: 'concurrency', limit: 1 }];

test('the page on writing a connector shows the example as it is', async () => {
  const example = await read('services/sync/src/connectors/example/library.ts');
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
