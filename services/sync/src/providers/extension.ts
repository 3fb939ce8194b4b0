import type { Connector } from '@catraca/connector-kit';
import type { Provider, Type } from '@nestjs/common';
import { Connectors } from '../connections/registry.js';

/** A connector that lives inside the engine, with whatever routes, tables and services it needs. */
export interface Extension {
  /** Either the connector, or a function that makes it from the providers in `inject`. */
  connector?: Connector | { inject: Type[]; make: (...providers: never[]) => Connector };
  controllers?: Type[];
  providers?: Provider[];
  entities?: Type[];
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
