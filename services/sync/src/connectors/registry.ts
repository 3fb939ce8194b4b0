import type { Connector } from './connector.js';

export class Connectors {
  constructor(readonly all: Connector[]) {}

  get(name: string): Connector {
    const connector = this.all.find((candidate) => candidate.name === name);
    if (!connector) throw new Error(`This release has no connector "${name}".`);
    return connector;
  }
}
