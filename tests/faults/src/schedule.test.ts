import { planFaults, SERVERS, SERVICES } from './schedule.js';

const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);
const namesOf = (plan) => plan.map(({ kind, target }) => `${kind} ${target.replace(/-\d$/, '')}`);

test('a seed always gives the same plan, and no other seed does', () => {
  const plans = [...SEEDS, ...SEEDS].map((seed) =>
    JSON.stringify(planFaults('cluster', seed, 180_000)),
  );
  expect(new Set(plans).size).toBe(SEEDS.length);
});

test('three minutes hold every fault on every service and server, and some overlap', () => {
  const all = [
    ...SERVICES.flatMap((it) => [`kill ${it}`, `freeze ${it}`, `skew ${it}`]),
    ...SERVERS.flatMap((it) => [`kill ${it}`, `silence ${it}`]),
    'flush redis',
  ];
  for (const seed of SEEDS) {
    const plan = planFaults('cluster', seed, 180_000);
    expect(namesOf(plan).sort()).toEqual(all.sort());
    expect(plan.some((it, index) => it.atMs + it.lastsMs > plan[index + 1]?.atMs)).toBe(true);
  }
});

test('the shortest run holds every kind of fault', () => {
  const kindsOf = (size) => new Set(planFaults(size, 1, 6000).map(({ kind }) => kind));
  expect(kindsOf('cluster')).toEqual(new Set(['kill', 'freeze', 'skew', 'silence', 'flush']));
  expect(kindsOf('embedded')).toEqual(new Set(['kill', 'full-disk']));
});
