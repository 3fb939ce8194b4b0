// What check-in is measured against: the usual recipe for seats, and a route that does nothing.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import Fastify from 'fastify';
import { Redis } from 'ioredis';
import { createPool, type RowDataPacket } from 'mysql2/promise';
import { STUDENTS } from './campus.js';
import { CONNECTIONS } from './drive.js';

const LOCK_ATTEMPTS = 8;
const RELEASE = "if redis.call('get', KEYS[1]) == ARGV[1] then redis.call('del', KEYS[1]) end";

interface Scan {
  roomId: string;
  identificationValue: string;
}

const redis = new Redis(process.env.REDIS_URL ?? '');
const pool = createPool({ uri: process.env.DATABASE_URL, connectionLimit: CONNECTIONS });
pool.pool.on('connection', (connection) =>
  connection.query('SET SESSION TRANSACTION ISOLATION LEVEL SERIALIZABLE'),
);

async function withLock(key: string, work: () => Promise<number>): Promise<number> {
  const owner = randomUUID();
  for (let attempt = 0; attempt < LOCK_ATTEMPTS; attempt += 1) {
    if (await redis.set(key, owner, 'PX', 5000, 'NX')) {
      return work().finally(() => redis.eval(RELEASE, 1, key, owner));
    }
    await sleep(Math.random() * 5 * 2 ** attempt);
  }
  return 503;
}

async function countAndInsert({ roomId, identificationValue }: Scan): Promise<number> {
  const connection = await pool.getConnection();
  try {
    await connection.beginTransaction();
    const [[row]] = await connection.query<RowDataPacket[]>(
      'SELECT COUNT(*) AS inside FROM plain_visits WHERE roomId = ? AND checkedOutAt IS NULL',
      [roomId],
    );
    const hasSeat = row?.inside < STUDENTS;
    if (hasSeat) {
      await connection.query(
        'INSERT INTO plain_visits (roomId, matricula, checkedInAt) VALUES (?, ?, ?)',
        [roomId, identificationValue, Date.now()],
      );
    }
    await connection.commit();
    return hasSeat ? 201 : 409;
  } catch {
    await connection.rollback();
    return 503;
  } finally {
    connection.release();
  }
}

const fastify = Fastify();
fastify.post('/nothing', (_, reply) => reply.status(201).send({ success: true }));
fastify.post<{ Body: Scan }>('/plain', async ({ body }, reply) => {
  const status = await withLock(`plain:${body.roomId}`, () => countAndInsert(body));
  return reply.status(status).send({ success: status === 201 });
});
process.on('disconnect', () => process.exit());
process.send?.(await fastify.listen({ host: '127.0.0.1', port: 0 }));
