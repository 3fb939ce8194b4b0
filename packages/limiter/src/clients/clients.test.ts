import { once } from 'node:events';
import { freePort } from '@catraca/local-servers';
import axios from 'axios';
import express from 'express';
import { rateLimit } from 'express-rate-limit';
import got from 'got';
import { concurrency, eventually, on, rolling } from '../../test/helpers.js';
import { limitAxios, Limiter, limitFetch, MemoryStore, RefusedError } from '../index.js';

const HOUR_MS = 3_600_000;
let server, origin, limiter, seen;
/** Replies that have not ended. */
let open;

beforeEach(async () => {
  [seen, open] = [[], []];
  const app = express().use((request, response, next) => {
    response.on('finish', () => seen.push(response.statusCode));
    next();
  });
  const hello = (_, response) => response.send('hello');
  const quiet = { legacyHeaders: false, standardHeaders: false };
  const announcing = { standardHeaders: 'draft-8', limit: 2, windowMs: HOUR_MS };
  const refuse = (_, response) => response.set('Retry-After', '3600').sendStatus(429);
  app.get('/announces', rateLimit(announcing), hello);
  app.get(
    '/surprises',
    rateLimit({ ...quiet, limit: 1, windowMs: HOUR_MS, handler: refuse }),
    hello,
  );
  app.get('/fast', rateLimit({ ...quiet, limit: 5, windowMs: 100 }), hello);
  app.get('/silent', (_, response) => open.push(response));
  app.get('/download', (_, response) => open.push(response) && response.write('first'));
  app.get('/large', (_, response) => response.end(Buffer.alloc(3 * 1024 * 1024)));
  await once((server = app.listen(0, '127.0.0.1')), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
  limiter = new Limiter({ store: new MemoryStore(), storeTimeoutMs: 60_000 });
});

afterEach(async () => {
  await limiter.close();
  server.close().closeAllConnections();
});

const direct = axios.create({ proxy: false });
const axiosFor = (limits, options?) =>
  direct.create({ adapter: limitAxios(axios, limiter, limits, options) });
const running = async (limit) => (await limiter.status(limit)).running;

const wrappers = {
  'the fetch wrapper': (limits, options) => limitFetch(limiter, limits, options),
  'the axios adapter': (limits, options) => axiosFor(limits, options).get,
};
const scheduled = (send) => (limits, options) => (url) =>
  limiter.schedule(limits, () => send(url), options);
const clients = {
  ...wrappers,
  'axios in schedule': scheduled(direct.get),
  'got in schedule': scheduled((url) => got(url, { retry: { limit: 0 } })),
  'fetch in schedule': scheduled(fetch),
};

describe.each(Object.entries(clients))('%s', (_, clientFor) => {
  const api = on('api', rolling(100, '1s'), concurrency(5));

  test('stops when the provider says that its quota is used up', async () => {
    const get = clientFor(api, { maxWaitMs: 60_000 });
    await get(`${origin}/announces`);
    await get(`${origin}/announces`);
    await expect(get(`${origin}/announces`)).rejects.toThrow(RefusedError);
    expect(seen).toEqual([200, 200]);
  });

  test('obeys a 429, and does not take the call for unanswered', async () => {
    const get = clientFor(api);
    await get(`${origin}/surprises`);
    const reply = await get(`${origin}/surprises`).catch((error) => error.response);
    expect(reply.status ?? reply.statusCode).toBe(429);
    const { pace, blockedUntil } = await limiter.status(api);
    expect(pace).toBeLessThan(1);
    expect(blockedUntil - Date.now()).toBeGreaterThan(HOUR_MS / 2);
  });
});

test.each(Object.entries(clients))(
  '%s is not held to its deadline by an error status or a refused connection',
  async (_, clientFor) => {
    const get = clientFor(on('api', rolling(1, '10ms')), { timeoutMs: HOUR_MS });
    await get(`${origin}/missing`).catch(() => undefined);
    await expect(get(`http://127.0.0.1:${await freePort()}`)).rejects.toThrow();
    await get(`${origin}/fast`);
    expect(seen).toEqual([404, 200]);
  },
);

describe.each(Object.entries(wrappers))('%s', (_, clientFor) => {
  const slot = on('api', concurrency(1));

  test("keeps a crowd within the provider's limit", async () => {
    const get = clientFor(() => on('api', rolling(5, '100ms')));
    await Promise.all(Array.from({ length: 16 }, () => get(`${origin}/fast`)));
    expect(seen).toEqual(Array(16).fill(200));
  });

  test("a caller's signal ends its wait, or its call", async () => {
    const get = clientFor(slot);
    const [first, second] = [new AbortController(), new AbortController()];
    const calls = [first, second].map(({ signal }) =>
      get(`${origin}/silent`, { signal }).catch(({ name }) => name),
    );
    await eventually(() => open.length === 1);
    second.abort();
    expect(await calls[1]).toMatch(/AbortError|CanceledError/);
    first.abort();
    expect(await calls[0]).toMatch(/AbortError|CanceledError/);
    expect([await running(slot), open.length]).toEqual([0, 1]);
  });

  test('a call that outlasts its permit says so', async () => {
    const call = clientFor(slot, { timeoutMs: 20 })(`${origin}/silent`);
    await expect(call).rejects.toMatchObject({ name: 'TimeoutError' });
  });

  test('a download keeps its slot to its end', async () => {
    const reply = await clientFor(slot)(`${origin}/download`, { responseType: 'stream' });
    expect(await running(slot)).toBe(1);
    open[0].end(' and last');
    const chunks = [];
    for await (const chunk of reply.body ?? reply.data) chunks.push(chunk);
    expect(Buffer.concat(chunks).toString()).toBe('first and last');
    await eventually(async () => (await running(slot)) === 0);
  });
});

test('fetch takes a Request, and chooses limits by its URL', async () => {
  const limitOf = (url) => on(url.pathname, rolling(9, '1h'), concurrency(1));
  const url = new URL('/fast', origin);
  const response = await limitFetch(limiter, limitOf)(new Request(url));
  expect([response.url, await response.text()]).toEqual([url.href, 'hello']);
  expect((await limiter.status(limitOf(url))).rules[0].used).toBe(1);
});

test('a large body that nobody reads gives its slot back at the deadline', async () => {
  const slot = on('api', concurrency(1));
  // On a busy machine the time may be up before the reply begins, which frees the slot too.
  await limitFetch(limiter, slot, { timeoutMs: 300 })(`${origin}/large`).catch(() => undefined);
  await eventually(async () => (await running(slot)) === 0);
});

test("axios's own timeout holds when it is the longer, and its config can be sent again", async () => {
  limiter = new Limiter({ store: new MemoryStore(), timeoutMs: 1, storeTimeoutMs: 60_000 });
  const client = axiosFor(on('api', rolling(9, '1h')));
  const call = client.get(`${origin}/silent`, { timeout: HOUR_MS });
  await eventually(() => open.length === 1);
  open[0].sendStatus(503);
  const { config, response } = await call.catch((error) => error);
  expect([response.status, config.signal]).toEqual([503, undefined]);
  expect((await client({ ...config, url: `${origin}/fast` })).data).toBe('hello');
});

test('an instance given for axios is refused by name', () => {
  expect(() => limitAxios(direct, limiter, on('api'))).toThrow('not an instance');
});
