// Writes docs/contract from the built code.
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startServer } from '../packages/cli/dist/server.js';
import { loadServices } from '../packages/cli/dist/services.js';
import { asyncApiDocument } from '../packages/events/dist/index.js';
import { loadSettings } from '../packages/platform/dist/index.js';

const dataDir = await mkdtemp(join(tmpdir(), 'catraca-contract-'));
const settings = loadSettings({ PORT: '0', CATRACA_DATA_DIR: dataDir, CATRACA_LOG_LEVEL: 'error' });
const server = await startServer(settings, await loadServices());
const openapi = await (await fetch(`${server.url}/openapi.json`)).json();
await server.stop();
await rm(dataDir, { recursive: true });

const folder = join(import.meta.dirname, '..', 'docs', 'contract');
await mkdir(folder, { recursive: true });
for (const [name, document] of Object.entries({ openapi, asyncapi: asyncApiDocument() })) {
  await writeFile(join(folder, `${name}.json`), `${JSON.stringify(document, null, 2)}\n`);
}
