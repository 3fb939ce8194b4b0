import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { scratchFolder } from '@catraca/local-servers';
import { openDatabase, Revocation } from '@catraca/platform';
import { Registry } from 'prom-client';
import { readProgress, storePositions } from '../kafka/positions.js';
import { EventMetrics } from '../metrics.js';
import { defineService, mergeHandlers } from '../service.js';
import { DeadLetter } from '../tables.js';
import { Inbox } from './inbox.js';

const platform = { log: { info() {}, error() {} }, cache: { write() {} } };
const partition = { topic: 'access.events', partition: 0 };
const checkpoint = (session) => storePositions(session, [{ ...partition, nextOffset: 7 }]);

let dataDir, database;
beforeEach(async () => (dataDir = await scratchFolder('inbox')));
afterEach(async () => {
  await database.close();
  await rm(dataDir, { recursive: true });
});

async function inboxWith(handlers) {
  const service = defineService({ name: 'sync', entities: [], migrations: [], handlers });
  database = await openDatabase({ dataDir }, service);
  return new Inbox(database, service.handlers, new EventMetrics(new Registry(), []), platform);
}

function revoked(tokenId) {
  const time = new Date().toISOString();
  const event = { specversion: '1.0', id: randomUUID(), source: '/test', subject: tokenId, time };
  const data = { tokenId, revokedAt: time };
  const payload = JSON.stringify({ ...event, type: 'TokenRevoked', data });
  return { topic: partition.topic, key: tokenId, payload };
}

const ids = async (entity) =>
  (await database.read((it) => it.select(entity, 'ORDER BY id', []))).map(({ id }) => id);
const position = async () => (await readProgress(database, [partition])).nextOffsetIn(partition);

test('a batch that succeeds only in parts stores its position', async () => {
  const inbox = await inboxWith({
    TokenRevoked: async (_, events) => {
      if (events.length > 1) throw new Error('not together');
    },
  });
  expect(await inbox.receive([revoked('a'), revoked('b')], { checkpoint })).toEqual([]);
  expect(await ids(Revocation)).toEqual(['a', 'b']);
  expect(await position()).toBe(7);
});

test('a mistake in SQL makes no dead letter, and the events apply once it is fixed', async () => {
  const inbox = await inboxWith({
    TokenRevoked: (session) => session.run('SELECT colour FROM sync_revocations'),
  });
  const messages = [revoked('a'), revoked('b')];
  await expect(inbox.receive(messages, { checkpoint })).rejects.toThrow('no such column: colour');
  expect([await ids(DeadLetter), await position()]).toEqual([[], 0]);

  await database.transaction((it) => it.run('ALTER TABLE sync_revocations ADD colour TEXT'));
  await inbox.receive(messages, { checkpoint });
  expect([await ids(Revocation), await position()]).toEqual([['a', 'b'], 7]);
});

test('every handler of a type runs, the common one too', async () => {
  const heard = [];
  const handlerOf = (name) => ({ TokenRevoked: async () => void heard.push(name) });
  const inbox = await inboxWith(mergeHandlers(handlerOf('first'), undefined, handlerOf('second')));
  await inbox.receive([revoked('a')]);
  expect(heard).toEqual(['first', 'second']);
  expect(await ids(Revocation)).toEqual(['a']);
});
