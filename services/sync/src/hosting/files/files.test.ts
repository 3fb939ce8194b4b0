import {
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openDatabase } from '@catraca/platform';
import { CreateFileTables } from '../../migrations/create-file-tables.js';
import { FileBatch, FileClaim } from './file.entities.js';
import { StagedFiles } from './files.js';
import { FileLedger } from './ledger.js';
import { FileSweeper } from './sweeper.js';

let folder, root, database;

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'catraca-files-'));
  root = join(folder, 'import');
  const schema = { name: 'sync', entities: [FileBatch, FileClaim], migrations: [CreateFileTables] };
  database = await openDatabase({ dataDir: folder }, schema);
});

afterEach(async () => {
  jest.restoreAllMocks();
  await database.close();
  rmSync(folder, { recursive: true });
});

/** What one process holds in memory. Starting another is a crash of the last. */
function startProcess(settings = {}) {
  const platform = { settings: { leaseMs: 1000, ...settings }, log: { warn: jest.fn() } };
  const ledger = new FileLedger(database);
  const sweeper = new FileSweeper(platform, ledger, { repeat() {} });
  return { sweeper, files: new StagedFiles(platform, ledger, sweeper) };
}

const file = (path, once = true) => ({ root, path, bytes: Buffer.from(`<${path}/>`), once });
const stage = async ({ files }, path = 'a') => (await files.write('topic', [file(path)]))[0];
const commit = (attachment) => database.transaction((session) => attachment.store(session));
const listing = () => readdirSync(root, { recursive: true }).sort();

test('a file appears with its commit, and not again after it is taken away', async () => {
  const running = startProcess();
  const attachment = await stage(running);
  expect(listing()).not.toContain('a');
  await commit(attachment);
  await attachment.settle();
  expect(listing()).toEqual(['a']);
  expect(readFileSync(join(root, 'a'), 'utf8')).toBe('<a/>');

  rmSync(join(root, 'a'));
  expect(await stage(running)).toBeUndefined();
  await startProcess().sweeper.sweep();
  expect(listing()).toEqual([]);
});

test('of two tasks that stage the same file, one delivers it', async () => {
  const [first, second] = [await stage(startProcess()), await stage(startProcess())];
  await commit(first);
  await commit(second);
  await first.settle();
  rmSync(join(root, 'a'));
  await second.settle();
  expect(listing()).toEqual([]);
});

test('a crash before the commit leaves nothing, and the file can still be delivered', async () => {
  await stage(startProcess());
  const restarted = startProcess();
  await restarted.sweeper.sweep();
  expect(listing()).toEqual([]);
  expect(await stage(restarted)).toBeDefined();
});

test.each(['sweep', 'flush'])(
  'after a crash that follows the commit, a %s delivers',
  async (how) => {
    await commit(await stage(startProcess()));
    const { sweeper, files } = startProcess();
    await (how === 'sweep' ? sweeper.sweep() : files.flush('topic'));
    expect(listing()).toEqual(['a']);
  },
);

test('a crash after the rename does not deliver again', async () => {
  await commit(await stage(startProcess()));
  renameSync(join(root, listing()[1]), join(folder, 'taken'));
  await startProcess().sweeper.sweep();
  expect(listing()).toEqual([]);
  expect(await database.read((session) => session.select(FileBatch, '', []))).toEqual([]);
});

test('files in an unmounted folder do not count as delivered', async () => {
  await commit(await stage(startProcess()));
  renameSync(root, `${root}-away`);
  const { sweeper, files } = startProcess();
  await sweeper.sweep();
  await expect(files.flush('topic')).rejects.toThrow('ENOENT');
  renameSync(`${root}-away`, root);
  await sweeper.sweep();
  expect(listing()).toEqual(['a']);
});

test('staged files are removed only after their replica stops responding, and it can then no longer commit them', async () => {
  const cluster = { databaseUrl: 'shared' };
  const [owner, other] = [startProcess(cluster), startProcess(cluster)];
  const attachment = await stage(owner);
  const later = (ms) => jest.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);
  await other.sweeper.sweep();
  later(5000);
  await owner.sweeper.sweep();
  await other.sweeper.sweep();
  expect(listing()).toHaveLength(2);

  later(5000);
  await other.sweeper.sweep();
  expect(listing()).toEqual([]);
  await expect(commit(attachment)).rejects.toThrow('abandoned');
  expect(await stage(other)).toBeDefined();
});

test('a full disk leaves no partial file, and makes the job wait', async () => {
  const handle = await open(folder);
  jest
    .spyOn(Object.getPrototypeOf(handle), 'writeFile')
    .mockImplementationOnce(async function (bytes) {
      await this.write(bytes.subarray(0, 2));
      throw Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
    });
  await handle.close();
  const { files } = startProcess();
  const wanted = [file('2026/a', false), file('b')];
  await expect(files.write('topic', wanted)).rejects.toMatchObject({
    outcome: { kind: 'wait', reason: 'disk_full', scope: 'job' },
  });
  expect(listing()).toEqual([]);

  const [attachment] = await files.write('topic', wanted);
  await commit(attachment);
  await attachment.settle();
  expect(listing()).toEqual(['2026', '2026/a', 'b']);
});

test('an ordinary file is rewritten only when it differs, and never outside its root', async () => {
  const { files } = startProcess();
  const inode = () => statSync(join(root, 'a')).ino;
  await files.write('topic', [file('a', false)]);
  const first = inode();
  await files.write('topic', [file('a', false)]);
  expect(inode()).toBe(first);
  await files.write('topic', [{ ...file('a', false), bytes: Buffer.from('<b/>') }]);
  expect(readFileSync(join(root, 'a'), 'utf8')).toBe('<b/>');

  await expect(files.write('topic', [file('../escaped', false)])).rejects.toThrow('not inside');
  expect(existsSync(join(folder, 'escaped'))).toBe(false);
});

test('a name belongs to the first who asks, in any case', async () => {
  const { files } = startProcess();
  expect(await files.reserve('/archive/Acme', 'head')).toBe(true);
  expect(await files.reserve('/archive/ACME', 'branch')).toBe(false);
  expect(await files.reserve('/archive/Acme', 'head')).toBe(true);
});
