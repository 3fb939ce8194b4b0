import type { FastifyInstance } from 'fastify';
import { z } from 'zod';

/** A running stand-in for a provider. */
export interface Simulation {
  url: string;
  /** The body of a `POST /connections` that reaches it, with dummy credentials. */
  connection: { connector: string; settings: object; secrets?: object; [field: string]: unknown };
  close(): Promise<void>;
}

export interface Simulator<Options extends z.ZodObject = z.ZodObject> {
  options: Options;
  start(options?: z.input<Options>): Promise<Simulation>;
}

export const portOption = z.int().min(0).max(65_535).default(0).describe('0 takes any free port.');

/** Simulators listen on the loopback address only. */
export async function listen(
  app: FastifyInstance,
  port: number,
): Promise<Pick<Simulation, 'url' | 'close'>> {
  return { url: await app.listen({ host: '127.0.0.1', port }), close: () => app.close() };
}
