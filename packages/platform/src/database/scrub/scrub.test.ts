import 'reflect-metadata';
import { readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { scratchFolder } from '@catraca/local-servers';
import { createLogger } from '../../log.js';
import { openDatabase } from '../open-database.js';
import { readPragma } from './clear-pages.js';
import { requestScrub, scrubLoop } from './scrub.js';

const ROWS = 1500;
let dataDir, database, loop;

const query = (sql, values = []) => database.read((session) => session.query(sql, values));
const isClean = async () => (await database.read((it) => readPragma(it, 'user_version'))) === 2;
const inFiles = (text) =>
  ['checkin.db', 'checkin.db-wal'].filter((it) => readFileSync(join(dataDir, it)).includes(text));

/** Of every length from one word to several pages, and in no order, so that pages split and merge. */
const rowOf = (word, n) => [`${(n * 7919) % 10_007}-${word}`, word.repeat(1 + ((n * n) % 1300))];
const insert = (session, word, n) => session.run('INSERT INTO notes VALUES (?, ?)', rowOf(word, n));

beforeAll(async () => {
  dataDir = await scratchFolder('scrub');
  database = await openDatabase({ dataDir }, { name: 'checkin', entities: [], migrations: [] });
  loop = scrubLoop(database, createLogger('warn'));
});
afterAll(async () => {
  await loop.stop();
  await database.close();
  await rm(dataDir, { recursive: true });
});

test('what an earlier release deleted leaves the files, while the rest is read and written', async () => {
  await query('PRAGMA secure_delete = OFF');
  await database.transaction(async (session) => {
    await session.run('CREATE TABLE notes (id TEXT PRIMARY KEY, body TEXT)');
    await session.run('CREATE INDEX long_keys ON notes (body)');
    for (let n = 0; n < ROWS; n += 1) await insert(session, n % 3 ? 'Zuleica' : 'Staying', n);
    await session.run("DELETE FROM notes WHERE id LIKE '%Zuleica'");
    // These take over pages that still hold the deleted rows.
    for (let n = 0; n < ROWS / 10; n += 1) await insert(session, 'Another', n);
  });
  const before = await query('SELECT * FROM notes ORDER BY id');
  await query('PRAGMA wal_checkpoint(TRUNCATE)');
  expect(inFiles('Zuleica')).toEqual(['checkin.db']);

  // With this many writes after each step, a page that holds the name moves behind the first pass.
  const WRITES_PER_STEP = 13;
  const transaction = database.transaction.bind(database);
  let written = 0;
  const steps = jest.spyOn(database, 'transaction').mockImplementation(async (step) => {
    const next = await transaction(step);
    for (let n = 0; n < WRITES_PER_STEP; n += 1, written += 1) {
      await transaction(async (session) => {
        await insert(session, 'Passing', written);
        await session.run('DELETE FROM notes WHERE id = ?', [rowOf('Passing', written - 5)[0]]);
      });
    }
    return next;
  });
  loop.start();
  while (!(await isClean())) await sleep(10);
  steps.mockRestore();
  expect(written).toBeGreaterThan(1);
  expect(inFiles('Zuleica')).toEqual([]);
  expect(await query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  expect(await query("SELECT * FROM notes WHERE id NOT LIKE '%Passing' ORDER BY id")).toEqual(
    before,
  );
});

test('a request waits for a backup that holds the file still, and is then met', async () => {
  await query('PRAGMA wal_autocheckpoint = 0');
  const held = readFileSync(join(dataDir, 'checkin.db'));
  await database.transaction(async (session) => {
    await session.run("DELETE FROM notes WHERE id LIKE '%Another'");
    await requestScrub(session);
  });
  for (let turn = 0; turn < 10; turn += 1) await sleep(10).then(isClean);
  expect(await database.read((it) => readPragma(it, 'user_version'))).toBe(0);
  expect(readFileSync(join(dataDir, 'checkin.db')).equals(held)).toBe(true);

  await query('PRAGMA wal_autocheckpoint = 1000');
  loop.wake();
  while (!(await isClean())) await sleep(10);
  expect(inFiles('Another')).toEqual([]);
  expect(await query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});
