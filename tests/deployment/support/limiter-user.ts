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
