import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadSettings, SERVICE_NAMES } from '@catraca/platform';
import type { Command } from 'commander';
import { connect } from '../client.js';
import { daytimeZone } from '../demo/campus.js';
import { runDemo } from '../demo/run-demo.js';
import { startServer } from '../server.js';
import { loadServices } from '../services.js';
import { untilInterrupted } from '../until-interrupted.js';

async function demo(): Promise<void> {
  const dataDir = await mkdtemp(join(tmpdir(), 'catraca-demo-'));
  process.on('exit', () => rmSync(dataDir, { recursive: true, force: true }));
  // It takes no other setting, so it can never write to a real installation.
  const { PORT, CATRACA_HOST, CATRACA_CONNECTORS } = process.env;
  const timeZone = daytimeZone(new Date());
  const settings = loadSettings({
    PORT,
    CATRACA_HOST,
    CATRACA_CONNECTORS,
    CATRACA_DATA_DIR: dataDir,
    CATRACA_TIME_ZONE: timeZone,
    CATRACA_LOG_LEVEL: 'error',
  });
  const server = await startServer(settings, await loadServices(SERVICE_NAMES, settings.plugins));
  console.log(`Catraca is at ${server.url}\nAPI reference: ${server.url}/docs`);
  console.log(
    `Admin token of this demo: ${settings.adminToken}\nThe campus keeps the time of ${timeZone}.`,
  );

  const stopping = new AbortController();
  const client = connect(server.url, settings.adminToken);
  const running = runDemo(client, dataDir, stopping.signal).catch((error: unknown) => {
    if (!stopping.signal.aborted) throw error;
  });
  const interrupted = untilInterrupted(async () => {
    stopping.abort();
    await running;
    await server.stop();
  });
  await Promise.all([running, interrupted]);
}

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description(
      'serve a made-up campus with simulated providers and live traffic, in a temporary folder',
    )
    .action(demo);
}
