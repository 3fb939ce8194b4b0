import { Controller, Get, Header } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { Counter, Gauge, Registry } from 'prom-client';
import type { Credential } from '../access/credential.js';
import { Allow, Caller } from '../access/roles.js';
import { refuseLimited } from '../access/scopes.js';
import type { Database } from '../database/database.js';
import { Loop } from '../loop.js';
import { Outage } from '../outage.js';
import { Platform } from '../platform.js';

const CHECK_INTERVAL_MS = 2000;
/** A wrong statement is tried again several times a second. */
const LOG_AGAIN_AFTER_MS = 60_000;

function reportBadSql({ log, metrics }: Platform, databases: Database[]): void {
  const counter = new Counter({
    name: 'database_bad_sql_total',
    help: 'Statements that the database refused as wrong, such as one with an unknown column.',
    labelNames: ['service'],
    registers: [metrics],
  });
  const logged = new LRUCache<string, true>({ max: 100, ttl: LOG_AGAIN_AFTER_MS });
  for (const database of databases) {
    const { service } = database;
    counter.inc({ service }, 0);
    database.onBadSql = (err) => {
      counter.inc({ service });
      if (logged.has(err.message)) return;
      logged.set(err.message, true);
      log.error({ err, service }, 'the database refused a statement as wrong');
    };
  }
}

/** Reports each database's outages and refused statements. Returns the loops that check them. */
function watchDatabases(platform: Platform, databases: Database[]): Loop[] {
  reportBadSql(platform, databases);
  const writable = new Gauge({
    name: 'database_writable',
    help: '1 while the database answers and is not read-only.',
    labelNames: ['service'],
    registers: [platform.metrics],
  });
  return databases.map((database) => {
    const { service } = database;
    const log = platform.log.child({ service });
    const outage = new Outage('The database', log);
    const step = async (stopping: AbortSignal): Promise<void> => {
      await database.checkWritable().then(
        () => outage.end(),
        (error: Error) => stopping.aborted || outage.report(error),
      );
      writable.set({ service }, Number(!outage.isOn));
    };
    return new Loop({ name: `${service}:watch`, log, intervalMs: CHECK_INTERVAL_MS, step });
  });
}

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

@Controller('metrics')
export class MetricsController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Allow('staff', 'operator', 'viewer')
  @Header('content-type', Registry.PROMETHEUS_CONTENT_TYPE)
  @ApiOperation({ summary: 'Prometheus metrics of this process' })
  read(@Caller() caller: Credential): Promise<string> {
    refuseLimited(caller);
    return this.platform.metrics.metrics();
  }
}
