import type { FastifyInstance } from 'fastify';
import type { Database } from '../database/database.js';

/** Readiness asks only the databases: without Redis or Kafka a replica still does its job. */
export function addProbes(fastify: FastifyInstance, databases: Database[]): void {
  fastify.get('/health/live', () => ({ status: 'live' }));
  fastify.get('/health/ready', async () => {
    await Promise.all(databases.map((it) => it.read((session) => session.run('SELECT 1'))));
    return { status: 'ready', services: databases.map((it) => it.service) };
  });
}
