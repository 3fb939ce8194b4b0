// A rival's process. It answers scans as Catraca does, but has no tokens, timetable, log or events.
import { setTimeout as sleep } from 'node:timers/promises';
import { backoffMs } from '@catraca/limiter';
import Fastify from 'fastify';
import { createPool, type Connection } from 'mysql2/promise';
import { counter } from './counter.js';
import { recipe } from './recipe.js';
import type { RivalName } from './start-rival.js';
import { findStudent, LostRace, type Scan } from './visits.js';

/** The counter is slower with 16 or 64. */
const POOL_SIZE = 32;
const ATTEMPTS = 30;
const WORTH_RETRYING = ['ER_LOCK_DEADLOCK', 'ER_LOCK_WAIT_TIMEOUT', 'ER_DUP_ENTRY'];

type Answer = [status: number, checkInId?: number];

const rival = { recipe, counter }[process.argv[2] as RivalName]();
const pool = createPool({
  uri: process.env.DATABASE_URL,
  connectionLimit: POOL_SIZE,
  trace: false,
});
pool.pool.on('connection', (connection) =>
  connection.query(`SET SESSION TRANSACTION ISOLATION LEVEL ${rival.isolation}`),
);

async function decide(sql: Connection, scan: Scan): Promise<Answer> {
  const student = await findStudent(sql, scan);
  if (!student) return [404];
  const { openVisitId, openRoomId, repeatedVisitId } = student;
  const success = scan.roomId === undefined ? 200 : 201;
  if (repeatedVisitId !== null) return [success, repeatedVisitId];
  if (openVisitId === null && scan.roomId === undefined) return [409];
  if (openVisitId !== null && String(openRoomId) === scan.roomId) return [200, openVisitId];

  await sql.beginTransaction();
  try {
    const visitId = await rival.move(sql, scan, student);
    await (visitId === undefined ? sql.rollback() : sql.commit());
    return visitId === undefined ? [409] : [success, visitId];
  } catch (error) {
    await sql.rollback();
    throw error;
  }
}

async function answer(scan: Scan): Promise<Answer> {
  const work = async (): Promise<Answer> => {
    const sql = await pool.getConnection();
    return decide(sql, scan).finally(() => sql.release());
  };
  for (let attempt = 1; attempt <= ATTEMPTS; attempt += 1) {
    try {
      return await (rival.guard?.(scan, work) ?? work());
    } catch (error) {
      const { code = '' } = error as { code?: string };
      if (!(error instanceof LostRace || WORTH_RETRYING.includes(code))) throw error;
      await sleep(backoffMs(attempt, { baseMs: 2, maxMs: 100 }));
    }
  }
  return [503];
}

const fastify = Fastify();
for (const path of ['/api/v1/checkin', '/api/v1/checkin/checkout']) {
  fastify.post<{ Body: Scan }>(path, async ({ body }, reply) => {
    const [status, checkInId] = await answer(body);
    return reply.status(status).send({ success: status < 300, checkInId });
  });
}
process.on('disconnect', () => process.exit());
process.send?.(await fastify.listen({ host: '127.0.0.1', port: 0 }));
