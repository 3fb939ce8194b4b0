import type { Connector } from '@catraca/connector-kit';
import { defineService, mergeHandlers, type Service } from '@catraca/events';
import { Module, type Provider, type Type } from '@nestjs/common';
import { calls } from './calls/index.js';
import { afterRestore } from './calls/limiter.js';
import { connections } from './connections/index.js';
import { Connectors } from './connections/registry.js';
import { carryDestinations } from './destinations/after-restore.js';
import { destinations } from './destinations/index.js';
import { documents } from './documents/index.js';
import { gateway } from './gateway/index.js';
import { hosting } from './hosting/index.js';
import { Translator } from './hosting/reports/translator.js';
import { addressesOf, routeControllers } from './hosting/route-controllers.js';
import { jobs } from './jobs/index.js';
import { migrations } from './migrations/index.js';
import { records } from './records/index.js';
import { checkConnectors } from './setup/check-connectors.js';
import { setup } from './setup/index.js';
import { worker } from './worker/index.js';

interface Part {
  controllers?: Type[];
  providers?: Provider[];
  entities?: Type[];
  handlers?: Service['handlers'];
}

/** Each imports only from those before it. */
const PARTS: Part[] = [
  connections,
  jobs,
  records,
  calls,
  documents,
  hosting,
  gateway,
  worker,
  setup,
  destinations,
];

/** `plugins` are what files and packages export, by their names. */
export function syncService(
  builtIn: Connector[],
  plugins: Map<string, unknown>,
  translator: Translator,
): Service {
  const controllers = PARTS.flatMap((it) => it.controllers ?? []);
  const connectors = checkConnectors(builtIn, plugins, controllers.flatMap(addressesOf));

  @Module({
    controllers: [...controllers, ...routeControllers(connectors)],
    providers: [
      { provide: Connectors, useValue: new Connectors(connectors) },
      { provide: Translator, useValue: translator },
      ...PARTS.flatMap((it) => it.providers ?? []),
    ],
  })
  class SyncModule {}

  return defineService({
    name: 'sync',
    module: SyncModule,
    afterRestore: async (restored, replaced) => [
      ...(await afterRestore(restored, replaced)),
      ...(await carryDestinations(restored, replaced)),
    ],
    entities: PARTS.flatMap((it) => it.entities ?? []),
    migrations,
    handlers: mergeHandlers(...PARTS.map((it) => it.handlers)),
  });
}
