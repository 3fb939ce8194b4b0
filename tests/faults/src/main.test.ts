import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runSeed } from '../test/run-seed.js';
import { validHistory } from '../test/valid-history.js';

// Only Linux can limit the files of a process that is running.
const testOnLinux = process.platform === 'linux' ? test : test.skip;

testOnLinux(
  'embedded keeps its promises through kills and a full disk',
  async () => {
    const output = await runSeed(['--embedded', '--seed', '1', '--minutes', '0.4'], 470_000);
    expect(output).toContain('Seed 1 passed: 4 faults');
  },
  480_000,
);

test('a violation is named, and fails the command', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'catraca-history-'));
  const file = join(folder, 'history.json');
  writeFileSync(file, JSON.stringify({ ...validHistory(), readAt: 100_000 }));
  await expect(runSeed(['--check', file])).rejects.toThrow('FAIL  everything drains');
  rmSync(folder, { recursive: true });
});
