import { done, type Connector } from '@catraca/connector-kit';
import { message, type Message } from '@catraca/platform';
import { z } from 'zod';

/** Lets a connection be read, exported and deleted without its connector. It is never run. */
function placeholderFor(name: string): Connector {
  return {
    name,
    settings: z.unknown(),
    secrets: z.unknown(),
    input: z.unknown(),
    urls: () => [],
    credential: () => name,
    limits: [],
    call: { timeoutMs: 1000 },
    retry: { attempts: 1, baseMs: 1000, maxMs: 1000 },
    steps: { start: () => done() },
  };
}

export class Connectors {
  constructor(readonly all: Connector[]) {}

  /** A stored connection may name a connector that this server has not loaded. `problem` then says so. */
  get(name: string): { connector: Connector; problem?: Message } {
    const connector = this.all.find((candidate) => candidate.name === name);
    if (connector) return { connector };
    const problem = message(
      'unknown_connector',
      `This server has no connector "${name}". Name it in CATRACA_CONNECTORS, run a release that has it, ` +
        "or cancel the connection's jobs and delete it.",
      { name },
    );
    return { connector: placeholderFor(name), problem };
  }
}
