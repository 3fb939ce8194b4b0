import type { FastifyInstance } from 'fastify';
import type { Database } from '../database/database.js';
import { watchDatabases } from '../database/watch-databases.js';
import type { Platform } from '../platform.js';

/** Readiness asks only the databases: without Redis or Kafka a replica still does its job. */
export function addProbes(
  fastify: FastifyInstance,
  platform: Platform,
  databases: Database[],
): void {
  const loops = watchDatabases(platform, databases);
  fastify.addHook('onListen', () => loops.forEach((loop) => loop.start()));
  // Not awaited: a check of a database that does not answer would hold up the shutdown.
  fastify.addHook('onClose', () => loops.forEach((loop) => void loop.stop()));

  fastify.get('/health/live', () => ({ status: 'live' }));
  fastify.get('/health/ready', async () => {
    await Promise.all(databases.map((it) => it.checkWritable()));
    return { status: 'ready', services: databases.map((it) => it.service) };
  });
}
