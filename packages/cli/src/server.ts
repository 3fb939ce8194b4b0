import { fileURLToPath } from 'node:url';
import { EventFlow, eventsModule, type Service } from '@catraca/events';
import {
  Background,
  createHttpApp,
  Database,
  followClock,
  openDatabase,
  Platform,
  scrubLoop,
  serveStaticPages,
  StartupError,
  type Logger,
  type Settings,
} from '@catraca/platform';
import { collectDefaultMetrics } from 'prom-client';
import { refuseUnmoved } from './move/destination.js';
import { serveIdentity } from './server-identity.js';

const CONSOLE_FOLDER = fileURLToPath(new URL('../../console/dist', import.meta.url));

export interface Server {
  url: string;
  log: Logger;
  /** Finishes the requests and calls under way, and takes no new ones. */
  stop(): Promise<void>;
}

/** Migrates the services' databases and serves them on one port. */
export async function startServer(settings: Settings, services: Service[]): Promise<Server> {
  const platform = await Platform.open(settings);
  collectDefaultMetrics({ register: platform.metrics });
  const parts = [];
  for (const service of services) {
    parts.push({ ...service, database: await openDatabase(settings, service) });
  }
  const databases = parts.map(({ database }) => database);
  const mysql = settings.databaseUrl ? databases[0] : undefined;
  if (mysql) await refuseUnmoved(settings, mysql);
  const clockLoop = mysql && (await followClock(mysql, platform.log));
  const flow = await EventFlow.open(platform, parts);
  const app = await createHttpApp(platform, databases, [
    ...parts.map(({ module, database }) => ({
      module,
      providers: [{ provide: Database, useValue: database }, Background],
    })),
    eventsModule(flow),
  ]);
  serveIdentity(app, settings.adminToken);
  // Check-in serves the console, because an ingress sends it every path that no other service has.
  if (services.some(({ name }) => name === 'checkin')) serveStaticPages(app, CONSOLE_FOLDER);

  const { host, port } = settings;
  await app.listen(port, host).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall === undefined) throw error;
    throw new StartupError(
      `Cannot listen on ${host}:${port} (${error.code}). Set PORT or CATRACA_HOST.`,
    );
  });
  flow.start();
  const scrubs = mysql ? [] : databases.map((database) => scrubLoop(database, platform.log));
  for (const scrub of scrubs) scrub.start();

  const url = await app.getUrl();
  platform.log.info({ url, services: services.map(({ name }) => name) }, 'listening');
  return {
    url,
    log: platform.log,
    async stop() {
      await app.close();
      await Promise.all([flow.stop(), clockLoop?.stop()]);
      await Promise.all(scrubs.map((scrub) => scrub.stop()));
      await Promise.all(databases.map((database) => database.close()));
      platform.close();
    },
  };
}
