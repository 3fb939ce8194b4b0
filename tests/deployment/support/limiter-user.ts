import { read } from './repository.js';

/** A stranger's program. It compiles only if the package's types are there, and are not `any`. */
export const PROGRAM = `
import { Limiter, RedisStore, ruleSchema, type Limit } from '@catraca/limiter';
import { Redis } from 'ioredis';

const redis = new Redis(process.argv[2]!);
const limiter = new Limiter({ store: new RedisStore(redis) });
const api: Limit = { key: 'api', rules: [ruleSchema.parse({ kind: 'rolling', limit: 2, window: '1h' })] };
// @ts-expect-error There is no such kind of rule.
export const wrong: Limit = { key: 'api', rules: [{ kind: 'leaky', limit: 2 }] };

const first: string = await limiter.schedule(api, () => 'called');
const second = await limiter.tryAcquire(api);
const third = await limiter.tryAcquire(api);
console.log(first, second.granted, third.granted);
process.exit(0);
`;

/** CommonJS that also loads the ES build, as a program does whose libraries differ. */
export const BOTH_BUILDS = `
import required = require('@catraca/limiter');

// @ts-expect-error There is no such kind of rule.
const wrong: required.Rule = { kind: 'leaky', limit: 2 };
const frameworksLoaded = Object.keys(require.cache).filter((file) =>
  /node_modules.(@nestjs|express|fastify|axios)/.test(file),
);

void import('@catraca/limiter').then(async (imported) => {
  const limiter = new imported.Limiter({ store: new required.MemoryStore() });
  await limiter.block('api', Date.now() + 3_600_000);
  const refusal = await limiter.acquire({ key: 'api', rules: [] }, { maxWaitMs: 0 }).catch((it) => it);
  const other = new required.LimiterError('closed', 'Closed');
  console.log(JSON.stringify({
    frameworksLoaded,
    areTwoBuilds: imported.LimiterError !== required.LimiterError,
    refusalIs: [refusal instanceof required.LimiterError, refusal instanceof required.RefusedError],
    otherErrorIs: [other instanceof imported.LimiterError, other instanceof imported.RefusedError],
  }));
});
`;

/** The two programs in each of the README's diffs, and what its last comment says that they print. */
export const MIGRATIONS = [
  ...read('packages/limiter/README.md').matchAll(/^```diff\n(.*?)^```/gms),
].map(([, diff]) => ({
  before: diff.replace(/^\+.*\n|^-/gm, ''),
  after: diff.replace(/^-.*\n|^\+/gm, ''),
  printed: / \/\/ (.*)\n$/.exec(diff)[1],
}));

export const TSCONFIG = {
  compilerOptions: {
    module: 'nodenext',
    target: 'es2022',
    lib: ['es2022'],
    types: ['node'],
    strict: true,
    exactOptionalPropertyTypes: true,
    skipLibCheck: false,
  },
};
