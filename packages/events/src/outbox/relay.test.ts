import { rm } from 'node:fs/promises';
import { scratchFolder, until } from '@catraca/local-servers';
import { openDatabase } from '@catraca/platform';
import { Unsendable } from '../bus.js';
import { defineService } from '../service.js';
import { OutboxRow } from '../tables.js';
import { countParked, countWaiting, unpark } from './backlog.js';
import { publish } from './publish.js';
import { Relay } from './relay.js';

const platform = {
  log: { info() {}, warn() {}, error() {} },
  locks: { runAlone: (_, it) => it() },
};

let dataDir, database, relay, batches, isRefused;
beforeEach(async () => {
  dataDir = await scratchFolder('relay');
  const service = defineService({ name: 'sync', entities: [], migrations: [], handlers: {} });
  database = await openDatabase({ dataDir }, service);
  [batches, isRefused] = [[], () => false];
  relay = new Relay(platform, database, {
    async send(messages) {
      if (messages.some(isRefused)) throw new Unsendable('Refused.');
      batches.push(messages);
    },
  });
});
afterEach(async () => {
  await relay.loop.stop();
  await database.close();
  await rm(dataDir, { recursive: true });
});

const event = (subject, data = {}, type = 'TokenRevoked') => ({ type, subject, time: 1, data });
const store = (events) => database.transaction((session) => publish(session, events));
const waiting = () => countWaiting(database, 10_000);
const sentKeys = () => batches.flat().map(({ key }) => key);

async function drain() {
  relay.loop.start();
  await until('the outbox to drain', async () => (await waiting()) === 0);
}

test('events share rows, and leave one by one, in order, under their own keys', async () => {
  const subjects = [
    'a "quoted"\\',
    'two\nlines',
    ...Array.from({ length: 2500 }, (_, n) => `${n}`),
  ];
  await store(subjects.map((it) => event(it, { subject: 'not the key', text: 'a\nb' })));
  expect([await waiting(), await countWaiting(database, 7)]).toEqual([subjects.length, 7]);
  expect((await database.read((it) => it.select(OutboxRow, '', []))).length).toBeLessThan(200);

  await drain();
  expect(sentKeys()).toEqual(subjects);
  expect(batches.flat().map(({ payload }) => JSON.parse(payload).subject)).toEqual(subjects);
  expect(batches).toHaveLength(3);
});

test('each event keeps its topic', async () => {
  await store([event('a'), event('b', {}, 'AttendanceCheckedIn'), event('c')]);
  await drain();
  const topics = Object.fromEntries(batches.flat().map(({ key, topic }) => [key, topic]));
  expect(topics).toEqual({ a: 'access.events', b: 'attendance.events', c: 'access.events' });
});

test('an event that is refused is parked alone, and can be sent later', async () => {
  isRefused = ({ key }) => key === 'b';
  await store(['a', 'b', 'c'].map((it) => event(it)));
  await drain();
  expect([sentKeys(), await countParked(database)]).toEqual([['a', 'c'], 1]);

  isRefused = () => false;
  expect(await unpark(database)).toBe(1);
  await until('the parked event', async () => (await waiting()) === 0);
  expect([sentKeys(), await countParked(database)]).toEqual([['a', 'c', 'b'], 0]);
});

test('two relays that send the same rows park and log a refused event once', async () => {
  await store(['a', 'b'].map((it) => event(it)));
  const refusals = [];
  const bothHaveRead = until('both relays', () => refusals.length >= 2);
  const bus = {
    async send(messages) {
      refusals.push(messages);
      await bothHaveRead;
      throw new Unsendable('Refused.');
    },
  };
  const logged = [];
  const log = { ...platform.log, error: (_, message) => logged.push(message) };
  const loops = [1, 2].map(() => new Relay({ ...platform, log }, database, bus).loop);
  for (const loop of loops) loop.start();
  await bothHaveRead;
  await Promise.all(loops.map((loop) => loop.stop()));
  expect([await waiting(), await countParked(database)]).toEqual([0, 2]);
  expect(logged).toEqual(['event parked', 'event parked']);
});

test('a subject that no consumer would take is refused, wherever it is in a row', async () => {
  await expect(store([event('a'), event('b'.repeat(65))])).rejects.toThrow('over 64 characters');
});
