import { z } from 'zod';

import Fastify, { type FastifyInstance } from 'fastify';

/** A query string, a form or a route's parameters. */
export type Fields = Record<string, string | undefined>;

/** A running stand-in for a provider. */
export interface Simulation {
  url: string;
  /** The body of a `POST /connections` that reaches it, with dummy credentials. */
  connection: { connector: string; settings: object; secrets?: object; [field: string]: unknown };
  close(): Promise<void>;
}

export interface Simulator {
  options: z.ZodObject;
  start(options?: object): Promise<Simulation>;
}

export const portOption = z.int().min(0).max(65_535).default(0).describe('0 takes any free port.');
export const count = z.int().min(1);
export const countOrZero = z.int().min(0);
export const flag = (usual: boolean, meaning: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(usual).describe(meaning);

/** Closing the server drops its open connections, so that a slow reply holds up no test. */
export function createServer(options: object = {}): FastifyInstance {
  return Fastify({ forceCloseConnections: true, ...options });
}

export function acceptForms(app: FastifyInstance): void {
  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_, body, done) => done(null, Object.fromEntries(new URLSearchParams(body as string))),
  );
}

/** Simulators listen on the loopback address only. */
export async function listen(
  app: FastifyInstance,
  port: number,
): Promise<Pick<Simulation, 'url' | 'close'>> {
  return { url: await app.listen({ host: '127.0.0.1', port }), close: () => app.close() };
}
