import { once } from 'node:events';
import { Controller, Get, Module, UseGuards } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import express from 'express';
import Fastify from 'fastify';
import { bucket, calendar, concurrency, linkTo, NOON, rolling } from '../../test/helpers.js';
import { expressRateLimit, fastifyRateLimit, MemoryStore } from '../index.js';
import { clientAddress } from './client-address.js';
import { RateLimitGuard, SkipRateLimit } from './nestjs.js';

const LOGIN = { name: 'login', rules: [rolling(1, '1h')] };
let close, served;
const hello = () => `hello ${++served}`;

beforeEach(() => (served = 0));
afterEach(() => close?.());

/** Each serves `/` under `options`, and `/login` under a limit of its own as well. */
const frameworks = {
  async Express(options, trustProxy) {
    const app = express().set('trust proxy', trustProxy).use(expressRateLimit(options));
    app.get('/', (_, response) => response.send(hello()));
    app.get('/login', expressRateLimit(LOGIN), (_, response) => response.send(hello()));
    const server = app.listen(0, '127.0.0.1');
    await once(server, 'listening');
    close = () => server.close().closeAllConnections();
    return `http://127.0.0.1:${server.address().port}`;
  },

  Fastify(options, trustProxy) {
    const app = Fastify({ trustProxy, forceCloseConnections: true });
    app.addHook('onRequest', fastifyRateLimit(options));
    app.get('/', hello).get('/login', { onRequest: fastifyRateLimit(LOGIN) }, hello);
    close = () => app.close();
    return app.listen({ port: 0, host: '127.0.0.1' });
  },

  async NestJS(options, trustProxy) {
    @Controller()
    class Routes {
      @Get()
      home() {
        return hello();
      }

      @Get('login')
      @UseGuards(new RateLimitGuard(LOGIN))
      login() {
        return hello();
      }

      @Get('health')
      @SkipRateLimit()
      health() {
        return 'well';
      }
    }
    @Module({ controllers: [Routes] })
    class Application {}

    const adapter = new FastifyAdapter({ trustProxy, forceCloseConnections: true });
    const app = await NestFactory.create(Application, adapter, { logger: false });
    await app.useGlobalGuards(new RateLimitGuard(options)).listen(0, '127.0.0.1');
    close = () => app.close();
    return app.getUrl();
  },
};

async function statusesOf(url, header, values) {
  const statuses = [];
  for (const value of values) {
    statuses.push((await fetch(url, { headers: value ? { [header]: value } : {} })).status);
  }
  return statuses;
}

describe.each(Object.entries(frameworks))('%s', (_, serve) => {
  const one = { rules: [rolling(1, '1h')] };

  test('tells a client what remains, refuses it past that, and lets it back when it said', async () => {
    let now = NOON;
    const rules = [rolling(2, '1m'), calendar(900, 'month', 'America/Sao_Paulo')];
    const url = await serve({ rules, name: 'api', store: new MemoryStore(() => now) }, false);

    const { headers } = await fetch(url);
    expect(['ratelimit-policy', 'ratelimit', 'retry-after'].map((it) => headers.get(it))).toEqual([
      '"api-2-per-1m";q=2;w=60, "api-900-per-month";q=900;w=2592000',
      '"api-2-per-1m";r=1;t=60, "api-900-per-month";r=899;t=1350000',
      null,
    ]);
    now += 20_500;
    await fetch(url);
    const refused = await fetch(url);
    expect([refused.status, refused.headers.get('retry-after'), served]).toEqual([429, '40', 2]);
    expect(refused.headers.get('ratelimit')).toMatch('"api-2-per-1m";r=0;t=40,');
    expect(await refused.json()).toEqual({
      statusCode: 429,
      error: 'Too Many Requests',
      message: 'Too many requests. Try again in 40 s.',
    });
    now += 40_000;
    expect(await (await fetch(url)).text()).toBe('hello 3');
  });

  test("a route's limit is counted and listed beside the application's", async () => {
    const url = await serve({ rules: [rolling(9, '1h')] }, false);
    const { headers } = await fetch(`${url}/login`);
    expect(headers.get('ratelimit')).toBe('"9-per-1h";r=8;t=3600, "login-1-per-1h";r=0;t=3600');
    expect([(await fetch(`${url}/login`)).status, (await fetch(url)).status]).toEqual([429, 200]);
  });

  test.each([
    [false, ['10.0.0.1', '10.0.0.2'], [200, 429]],
    ['127.0.0.1', ['10.0.0.1', '10.0.0.2', '10.0.0.3, 10.0.0.2'], [200, 200, 429]],
    ['127.0.0.1, 10.9.9.9', ['10.0.0.1, 10.9.9.9', '10.0.0.2, 10.9.9.9'], [200, 200]],
    [true, ['10.0.0.1', '10.0.0.2', '10.0.0.3, 10.0.0.2'], [200, 200, 429]],
  ])('with trust in %s, a client cannot choose its address', async (trust, forwarded, wanted) => {
    const url = await serve(one, trust);
    expect(await statusesOf(url, 'x-forwarded-for', forwarded)).toEqual(wanted);
  });

  test('a key is stored hashed, is never an address, and may be missing', async () => {
    const store = linkTo(new MemoryStore());
    const key = async ({ headers }) => headers['x-key'];
    const url = await serve({ ...one, key, store, name: 'api' }, false);
    const keys = ['secret'.repeat(99), 'secret'.repeat(99), '127.0.0.1', undefined, undefined];
    expect(await statusesOf(url, 'x-key', keys)).toEqual([200, 429, 200, 200, 429]);
    expect(JSON.stringify(store.batches)).not.toContain('secret');
  });

  test('a key that cannot be worked out fails the request', async () => {
    const url = await serve({ ...one, key: () => ({ id: 7 }) }, false);
    expect([(await fetch(url)).status, served]).toEqual([500, 0]);
  });
});

test('rules, cost and skipping can depend on the request', async () => {
  const url = await frameworks.Fastify({
    rules: ({ headers }) =>
      headers['x-plan'] === 'paid'
        ? []
        : [bucket(5, '1h', 5), rolling(9, '1500ms', { unit: 'rows' })],
    cost: () => ({ requests: 3, rows: 4 }),
    skip: ({ headers }) => headers['x-plan'] === 'monitor',
  });
  expect((await fetch(url)).headers.get('ratelimit-policy')).toBe(
    '"5-per-1h";q=5;w=3600, "9-rows-per-1500ms";q=9;qu="rows"',
  );
  expect(await statusesOf(url, 'x-plan', ['free', 'monitor', 'paid'])).toEqual([429, 200, 200]);
});

test('a NestJS route can be exempt', async () => {
  const url = await frameworks.NestJS({ rules: [rolling(1, '1h')] });
  const replies = [await fetch(url), await fetch(url), await fetch(`${url}/health`)];
  expect(replies.map(({ status }) => status)).toEqual([200, 429, 200]);
});

test.each([
  [{ windowMs: 60_000, limit: 5 }, 'options.rules'],
  [{ rules: [rolling(1, 'a minute')] }, 'options.rules.0.window'],
  [{ rules: [concurrency(1)] }, 'A concurrency rule'],
  [{ rules: [rolling(1)], cost: 2 }, 'can never fit'],
  [{ rules: [], store: new MemoryStore() }, 'options.name: Required with a store'],
  [{ rules: [], key: 'user' }, 'options.key: Expected a function'],
  [{ rules: [], keyGenerator: () => 'user' }, 'keyGenerator'],
])('the options %j stop the start', (options, complaint) => {
  expect(() => expressRateLimit(options)).toThrow(complaint);
});

test('each group of addresses is one client', () => {
  const groups = [
    ['10.0.0.1', '10.0.0.1:5000', '::ffff:10.0.0.1', '::FFFF:a00:1'],
    ['10.0.0.2', '::ffff:10.0.0.2'],
    ['2001:db8:0:100::1', '2001:DB8:0:1ff:1:2:3:4', '[2001:db8:0:100::]:443'],
    ['2001:db8:0:200::1'],
    ['fe80::1%eth0', 'fe80::2'],
    [undefined, '', 'nobody', '::1::'],
  ];
  const names = groups.map((group) => group.map((ip) => clientAddress({ ip, headers: {} })));
  expect(names.map((group) => new Set(group).size)).toEqual(groups.map(() => 1));
  expect(new Set(names.flat()).size).toBe(groups.length);
});
