import { runSeed } from '../test/run-seed.js';

test('a cluster keeps its promises through every kind of fault', async () => {
  const output = await runSeed(['--seed', '301', '--minutes', '0.4'], 470_000);
  expect(output).toContain('Seed 301 passed: 9 faults');
  // The seed was chosen to include these two faults, which test the shared clock and silent sockets.
  expect(output).toMatch(/skew checkin/);
  expect(output).toMatch(/silence kafka \((replies-)?lost/);
}, 480_000);
