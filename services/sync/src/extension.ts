import type { Service } from '@catraca/events';
import type { Provider, Type } from '@nestjs/common';
import type { Connector } from './connectors/connector.js';
import { Connectors } from './connectors/registry.js';

/** A connector, and whatever routes, tables and services of its own it needs. */
export interface Extension extends Partial<Pick<Service, 'entities' | 'migrations' | 'handlers'>> {
  /** Either the connector, or a function that makes it from the providers in `inject`. */
  connector?: Connector | { inject: Type[]; make: (...providers: never[]) => Connector };
  controllers?: Type[];
  providers?: Provider[];
}

export function connectorsProvider(extensions: Extension[]): Provider {
  const makers = extensions.flatMap(({ connector }) => {
    if (!connector) return [];
    return 'make' in connector ? connector : { inject: [], make: () => connector };
  });
  return {
    provide: Connectors,
    inject: makers.flatMap(({ inject }) => inject),
    useFactory: (...providers: never[]) =>
      new Connectors(makers.map(({ inject, make }) => make(...providers.splice(0, inject.length)))),
  };
}
