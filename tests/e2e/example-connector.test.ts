import { readFile, rm } from 'node:fs/promises';
import { scratchFolder } from '@catraca/local-servers';
import { loadSettings } from '@catraca/platform';
import { startServer } from '../../packages/cli/src/server.js';
import { library } from '../../services/sync/src/connectors/example/library.js';
import { syncService } from '../../services/sync/src/service.js';
import { Api } from './support/api.js';
import { provider } from './support/provider.js';

const read = (path) => readFile(new URL(`../../${path}`, import.meta.url), 'utf8');

test('the page on writing a connector shows the example as it is', async () => {
  const example = await read('services/sync/src/connectors/example/library.ts');
  expect(await read('docs/connectors/writing.md')).toContain(example);
});

test('the example connector fetches each book once, and names the one that is missing', async () => {
  const shelves = {
    'branches/main/books': ['1', '2', '2', '3'],
    'books/1': { title: 'Iracema' },
    'books/2': { title: 'Macunaíma' },
  };
  const source = await provider(({ account }) => shelves[account] ?? 404);
  const folder = await scratchFolder('example');
  const settings = loadSettings({
    PORT: '0',
    CATRACA_DATA_DIR: folder,
    CATRACA_LOG_LEVEL: 'silent',
  });
  const server = await startServer(settings, [syncService([{ connector: library }])]);
  try {
    const api = new Api(() => server.url, settings.adminToken);
    const job = await api.runJob(
      await api.connect({
        connector: 'library',
        settings: { baseUrl: source.url },
        secrets: { token: 'dummy' },
        accounts: [{ id: 'main' }],
      }),
    );
    expect(job.failures).toMatchObject([{ task: '3', cause: 'HTTP 404 from /books/3' }]);
    expect((await api.results(job.id)).map(({ data }) => data.title).sort()).toEqual([
      'Iracema',
      'Macunaíma',
    ]);
    expect(source.calls).toHaveLength(4);
  } finally {
    await server.stop();
    await rm(folder, { recursive: true });
  }
});
