import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Libsql from 'libsql';
import { createConnection } from 'mysql2/promise';
import { groupBy } from '../checks/tools.js';
import type { Job, StoredRecord, Tables } from '../history.js';
import type { Deployment } from '../rig/deployment.js';
import { SERVICES, type Service } from '../schedule.js';

type Select = <Row>(service: Service, sql: string) => Promise<Row[]>;

const VISIT = 'id, studentId, roomId, checkedInAt, checkedOutAt, closedBy, version';

async function readAll(select: Select): Promise<Tables> {
  const ids = async (service: Service, table: string): Promise<string[]> =>
    (await select<{ id: string }>(service, `SELECT id FROM ${table}`)).map(({ id }) => id);
  const rowsInAll = async (table: string): Promise<number> =>
    (await Promise.all(SERVICES.map((it) => ids(it, `${it}_${table}`)))).flat().length;

  const links = (await ids('sync', 'sync_job_records')).map((id) => id.split(':'));
  const linksOf = groupBy(links, ([jobId = '']) => jobId);
  const jobs = await select<Job & { tally: string }>(
    'sync',
    'SELECT id, `connection`, status, createdAt, finishedAt, tally FROM sync_jobs',
  );
  const records = await select<StoredRecord & { deletedAt: number | null }>(
    'sync',
    'SELECT r.id, c.name AS `connection`, r.account, r.`key`, r.`json`, r.version, r.updatedAt, ' +
      'r.deletedAt FROM sync_records r JOIN sync_connections c ON c.id = r.connectionId',
  );
  return {
    visits: await select('checkin', `SELECT ${VISIT} FROM checkin_visits`),
    seatCounters: await select('checkin', 'SELECT id AS roomId, occupancy FROM checkin_rooms'),
    refusalIds: await ids('checkin', "checkin_refusals WHERE direction = 'in'"),
    analyticsVisits: await select('analytics', `SELECT ${VISIT} FROM analytics_visits`),
    analyticsRefusalIds: await ids('analytics', 'analytics_refusals'),
    jobs: jobs.map(({ tally, ...job }) => {
      const { created, updated, unchanged } = JSON.parse(tally) as Job;
      const results = (linksOf.get(job.id) ?? []).map(([, recordId = '']) => recordId);
      return { ...job, created, updated, unchanged, results };
    }),
    records: records.map(({ deletedAt, ...record }) => ({
      ...record,
      isDeleted: deletedAt !== null,
    })),
    outboxRows: await rowsInAll('outbox'),
    deadLetters: await rowsInAll('dead_letters'),
  };
}

async function readMariaDb(url: string): Promise<Tables> {
  const connection = await createConnection(url);
  try {
    await connection.query('START TRANSACTION WITH CONSISTENT SNAPSHOT');
    return await readAll(
      async <Row>(_: Service, sql: string) => (await connection.query(sql))[0] as Row[],
    );
  } finally {
    await connection.end();
  }
}

/** The server owns its files, so this reads a copy: what a kill at that moment would have left. */
async function readSqlite(deployment: Deployment): Promise<Tables> {
  const { process, dataDir } = deployment.replica('embedded');
  const copy = join(deployment.folder, `copy-${Date.now()}`);
  process.freeze();
  cpSync(dataDir, copy, { recursive: true });
  process.thaw();
  const files = new Map(SERVICES.map((it) => [it, new Libsql(join(copy, `${it}.db`))]));
  try {
    return await readAll(<Row>(service: Service, sql: string) =>
      Promise.resolve(files.get(service)?.prepare(sql).all() as Row[]),
    );
  } finally {
    for (const file of files.values()) file.close();
    rmSync(copy, { recursive: true });
  }
}

/** Reads the databases themselves, all as of one moment. */
export function readTables(deployment: Deployment): Promise<Tables> {
  const { servers } = deployment;
  return servers ? readMariaDb(servers.mariadb.address) : readSqlite(deployment);
}
