import { runSeeds } from './seed-range.js';

/** Stands for a run: seed 2 and 4 fail a check, and 3 breaks down. */
const RUN = `
  const seed = Number(process.argv.at(-1));
  if (seed % 2 === 0) console.log('ok    work gets done\\nFAIL  no quota exceeded (7)');
  if (seed === 1) console.log('draining\\nSeed 1 passed: 2 faults');
  process.exit(seed === 1 ? 0 : 1);`;

test('a range names the seeds on which each check failed, and fails if any did', async () => {
  const log = jest.spyOn(console, 'log').mockImplementation(() => undefined);
  expect(await runSeeds(['--eval', RUN, '--'], [1, 2, 3, 4], 2)).toBe(false);
  expect(log).toHaveBeenCalledWith('Seed 1 passed: 2 faults');
  expect(log).toHaveBeenLastCalledWith(
    'FAIL  no quota exceeded: 2, 4\nFAIL  the run did not finish: 3\n1 of 4 seeds passed.',
  );
  expect(await runSeeds(['--eval', RUN, '--'], [1], 2)).toBe(true);
  log.mockRestore();
});
