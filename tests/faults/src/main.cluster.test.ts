import { runSeed } from '../test/run-seed.js';

test('a cluster keeps its promises through every kind of fault', async () => {
  const output = await runSeed(['--seed', '20818', '--minutes', '1'], 590_000);
  expect(output).toContain('Seed 20818 passed: 13 faults');
  // The seed was chosen for these, which test the shared clock, silent sockets and a lease that runs out.
  expect(output).toMatch(/skew checkin/);
  expect(output).toMatch(/silence kafka \((replies-)?lost/);
  expect(output).toMatch(/freeze sync-\d for 1[5-9]\d{3} ms/);
}, 600_000);
