interface Benchmark {
  /** Prints its figures, and tells whether every target was met. */
  run: () => Promise<boolean>;
}

const BENCHMARKS = new Map<string, () => Promise<Benchmark>>([
  ['analytics', () => import('./analytics/index.js')],
  ['attendance', () => import('./attendance/index.js')],
  ['checkin', () => import('./checkin/index.js')],
  ['destination', () => import('./destination/index.js')],
  ['gateway', () => import('./gateway/index.js')],
  ['erasure', () => import('./erasure.js')],
  ['ifood-reports', () => import('./reports/ifood.js')],
  ['large-page', () => import('./sync/large-page.js')],
  ['limiter', () => import('./limiter/index.js')],
  ['move', () => import('./move/index.js')],
  ['paired', () => import('./paired.js')],
  ['password-flood', () => import('./checkin/password-flood.js')],
  ['reports', () => import('./reports/index.js')],
  ['siscomex', () => import('./reports/siscomex.js')],
  ['soak', () => import('./checkin/soak.js')],
  ['sync', () => import('./sync/index.js')],
  ['uploads', () => import('./checkin/uploads.js')],
  ['tables', () => import('./tables/index.js')],
]);

const load = BENCHMARKS.get(process.argv[2] ?? '');
if (load) {
  const { run } = await load();
  process.exitCode = (await run()) ? 0 : 1;
} else {
  console.error(`Usage: npm run bench -- ${[...BENCHMARKS.keys()].join('|')}`);
  process.exitCode = 2;
}
