import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import {
  loadSettings,
  openDatabase,
  readEnvironment,
  SERVICE_NAMES,
  type ServiceName,
} from '@catraca/platform';
import { Argument, type Command } from 'commander';
import { refuseHalfRestored } from '../backup/swap.js';
import { startServer } from '../server.js';
import { loadServices } from '../services.js';
import { untilInterrupted } from '../until-interrupted.js';

async function start(only: ServiceName | undefined): Promise<void> {
  // On a large machine V8 lets the heap reach four times what is live before it collects.
  setFlagsFromString('--heap-growing-percent=50');
  // Waking helper threads for each small collection takes more CPU than the collection.
  setFlagsFromString('--no-parallel-scavenge');
  // V8 takes parts of HTTP requests for long-lived. Once old, each keeps its whole request alive.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const names = only ? [only] : SERVICE_NAMES;
  const settings = loadSettings(process.env, names);
  refuseHalfRestored(settings.dataDir);
  const server = await startServer(settings, await loadServices(names, settings.plugins));

  const token = process.env.CATRACA_ADMIN_TOKEN
    ? 'the value of CATRACA_ADMIN_TOKEN'
    : `run "catraca token admin", or read ${join(settings.dataDir, 'admin-token')}`;
  const pages = names.includes('checkin')
    ? `Console: ${server.url}/ ("catraca token link" prints a link that signs you in)\n`
    : '';
  // Standard output is for the JSON log alone.
  console.error(
    `Catraca is at ${server.url}\n${pages}API reference: ${server.url}/docs\nAdmin token: ${token}`,
  );
  await untilInterrupted(async () => {
    server.log.info('stopping');
    await server.stop();
  });
}

async function migrate(): Promise<void> {
  const env = readEnvironment(process.env);
  const {
    DATABASE_URL: databaseUrl,
    DATABASE_CA_FILE: databaseCa,
    CATRACA_DATA_DIR: dataDir,
  } = env;
  for (const service of await loadServices()) {
    await (await openDatabase({ databaseUrl, databaseCa, dataDir }, service)).close();
    console.log(`${service.name}: up to date`);
  }
}

export function addStartCommands(program: Command): void {
  program
    .command('start')
    .description('apply migrations and serve')
    .addArgument(new Argument('[service]', 'all three by default').choices(SERVICE_NAMES))
    .action(start);
  program.command('migrate').description('apply migrations and exit').action(migrate);
}
