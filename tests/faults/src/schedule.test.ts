import { planFaults, SERVERS, SERVICES } from './schedule.js';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const fullPlan = (seed) => planFaults({ size: 'cluster', seed, runMs: 180_000, brokers: 3 });
const nameOf = ({ kind, target, broker }) =>
  `${kind} ${broker === undefined ? target.replace(/-\d$/, '') : 'one broker'}`;

test('a seed always gives the same plan, and no other seed does', () => {
  const plans = [...SEEDS, ...SEEDS].map((seed) => JSON.stringify(fullPlan(seed)));
  expect(new Set(plans).size).toBe(SEEDS.length);
});

test('three minutes hold every fault on every service and server, and some overlap', () => {
  const all = [
    ...SERVICES.flatMap((it) => [`kill ${it}`, `freeze ${it}`, `skew ${it}`]),
    ...SERVERS.flatMap((it) => [`kill ${it}`, `silence ${it}`]),
    ...['flush redis', 'failover redis', 'read-only mariadb', 'lose-topic kafka'],
    ...['kill one broker', 'freeze one broker'],
  ];
  for (const seed of SEEDS) {
    const plan = fullPlan(seed);
    expect(plan.map(nameOf).sort()).toEqual(all.sort());
    expect(plan.some((it, index) => it.atMs + it.lastsMs > plan[index + 1]?.atMs)).toBe(true);
  }
});

test('the shortest run holds every kind of fault', () => {
  const kindsOf = (size) =>
    new Set(planFaults({ size, seed: 1, runMs: 6000, brokers: 1 }).map(({ kind }) => kind));
  expect(kindsOf('cluster')).toEqual(
    new Set(['kill', 'freeze', 'skew', 'silence', 'flush', 'failover', 'read-only', 'lose-topic']),
  );
  expect(kindsOf('embedded')).toEqual(new Set(['kill', 'full-disk']));
});
