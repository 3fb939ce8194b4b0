/** NestJS 11, since Jest cannot load the ES modules of 12 before Node 24. */
export const NEST_LIBRARIES = [
  ...['common', 'core', 'platform-express'].map((name) => `@nestjs/${name}@11.2.16`),
  'reflect-metadata@0.2.2 rxjs@7.8.2 @types/express@5.0.6 axios@1.23.0 fastify@5.12.8',
].join(' ');

const SPEC = `
import { Limiter, limitFetch, MemoryStore, RedisStore, RefusedError } from '@catraca/limiter';
import { RateLimitGuard } from '@catraca/limiter/nestjs';
import { Controller, Get, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { Redis } from 'ioredis';

declare const test: any, expect: any;

@Controller()
class HelloController {
  @Get()
  hello() {
    return 'hello';
  }
}

@Module({ controllers: [HelloController] })
class AppModule {}

test('a guard counts in Redis, and a client obeys it', async () => {
  const redis = new Redis(process.env.REDIS_URL!);
  const app = await NestFactory.create(AppModule, { logger: false });
  try {
    app.useGlobalGuards(
      new RateLimitGuard({
        rules: [{ kind: 'rolling', limit: 1, window: '1h' }],
        store: new RedisStore(redis),
        name: 'nest',
        storeTimeoutMs: 60_000,
      }),
    );
    await app.listen(0, '127.0.0.1');
    const url = await app.getUrl();
    const limiter = new Limiter({ store: new MemoryStore() });
    const limited = limitFetch(limiter, { key: 'api', rules: [] }, { maxWaitMs: 60_000 });

    expect(await (await limited(url)).text()).toBe('hello');
    await expect(limited(url)).rejects.toBeInstanceOf(RefusedError);
    expect((await fetch(url)).status).toBe(429);
    expect(await redis.keys('limiter:key:nest/*')).toHaveLength(1);
  } finally {
    await app.close();
    await redis.quit();
  }
}, 120_000);
`;

/** Never run. The limiter imports none of these libraries, so only a compiler can tell that it fits them. */
const TYPES = `
import { expressRateLimit, fastifyRateLimit, limitAxios } from '@catraca/limiter';
import type { Limiter, Rule } from '@catraca/limiter';
import axios from 'axios';
import type { Express, Request } from 'express';
import type { FastifyInstance, FastifyRequest } from 'fastify';

declare const express: Express, fastify: FastifyInstance, limiter: Limiter, rules: Rule[];

express.use(expressRateLimit({ rules, key: (request) => request.headers['x-api-key'] }));
express.get('/:id', expressRateLimit({ rules }), (request, response) => response.send(request.path));
express.use(expressRateLimit({ rules, skip: (request: Request) => request.path === '/health' }));
fastify.addHook('onRequest', fastifyRateLimit({ rules }));
fastify.addHook('preHandler', fastifyRateLimit({ rules, key: (request: FastifyRequest) => request.hostname }));
fastify.get('/', { onRequest: fastifyRateLimit({ rules }) }, async (request) => request.url);
fastify.get<{ Reply: { id: number } }>('/typed', { onRequest: fastifyRateLimit({ rules }) }, () => ({ id: 1 }));
axios.create({ adapter: limitAxios(axios, limiter, { key: 'api', rules }) });
axios.defaults.adapter = limitAxios(axios, limiter, (config) => ({ key: config.baseURL ?? '', rules }));
// @ts-expect-error A config has no such field.
limitAxios(axios, limiter, (config) => ({ key: config.nothing, rules }));
`;

/** With the compiler options that `nest new` writes. tsc stands in for ts-jest. */
export const NEST_PROJECT = {
  'package.json': JSON.stringify({ jest: { testRegex: 'spec\\.js$', transform: {} } }),
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      module: 'nodenext',
      target: 'es2023',
      types: ['node'],
      strict: true,
      isolatedModules: true,
      experimentalDecorators: true,
      emitDecoratorMetadata: true,
      skipLibCheck: true,
    },
  }),
  'app.spec.ts': SPEC,
  'types.ts': TYPES,
};
