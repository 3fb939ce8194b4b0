import { runSeed } from '../test/run-seed.js';

test('a cluster keeps its promises through every kind of fault', async () => {
  const output = await runSeed(['--seed', '1', '--minutes', '0.4'], 470_000);
  expect(output).toContain('Seed 1 passed: 9 faults');
}, 480_000);
