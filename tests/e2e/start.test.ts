import { once } from 'node:events';
import { readFile, rm, stat } from 'node:fs/promises';
import { createServer, get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { freePort, scratchFolder } from '@catraca/local-servers';
import { currentContract } from './releases/releases.js';
import { Api, request } from './support/api.js';
import { CatracaProcess, runCatraca } from './support/catraca-process.js';
import { eventually } from './support/eventually.js';

let folder;
let server;
let api;

beforeAll(async () => {
  folder = await scratchFolder('start');
  server = new CatracaProcess(undefined, {
    PORT: String(await freePort()),
    CATRACA_DATA_DIR: join(folder, 'data'),
  });
  await server.start();
  api = new Api(() => server.url, (await runCatraca(['token', 'admin'], server.env)).stdout.trim());
});

afterAll(async () => {
  await server.kill();
  await rm(folder, { recursive: true });
});

test('with nothing set it says where it is, and keeps its secrets to itself and through a restart', async () => {
  const { stderr, stdout } = server.running.output;
  expect(stderr).toContain(server.url);
  expect(stderr).toContain('catraca token admin');
  expect(stderr + stdout).not.toContain(api.token);
  for (const file of ['', 'admin-token', 'secret', 'checkin.db', 'checkin.db-wal']) {
    expect([file, (await stat(join(folder, 'data', file))).mode & 0o077]).toEqual([file, 0]);
  }

  const viewer = api.as(
    (await runCatraca(['token', 'create', 'viewer', 'Wall'], server.env)).stdout.trim(),
  );
  const room = await api.room();
  await server.restart('SIGTERM');
  expect(await viewer.all('/rooms')).toEqual([room]);
});

test.each([
  ['answers everything', (_request, response) => response.end('{"items":[]}')],
  [
    'passes requests on to the real server',
    ({ url, headers }, response) =>
      get(server.url + url, { headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      ),
  ],
])('the admin token is not sent to a program on PORT that %s', async (_, answer) => {
  const received = [];
  const other = createServer((request, response) => {
    received.push(request.url, ...request.rawHeaders);
    answer(request, response);
  });
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const env = { ...server.env, PORT: String(other.address().port) };
  const { code, stderr } = await runCatraca(['token', 'list'], env);
  other.close().closeAllConnections();
  expect([code, stderr]).toEqual([1, expect.stringContaining('the token was not sent')]);
  expect(received).not.toEqual([]);
  expect(received.join()).not.toContain(api.token);
});

test("--version prints the package's version", async () => {
  const { version } = JSON.parse(
    await readFile(new URL('../../package.json', import.meta.url), 'utf8'),
  );
  expect(await runCatraca(['--version'], {})).toEqual({
    code: 0,
    stdout: `${version}\n`,
    stderr: '',
  });
});

test('the probes and the API reference are open, and the metrics are not', async () => {
  const statusOf = async (path) => (await request(server.url + path, {})).status;
  for (const path of ['/health/live', '/health/ready', '/docs', '/docs/swagger-ui-bundle.js']) {
    expect([path, await statusOf(path)]).toEqual([path, 200]);
  }
  expect(await statusOf('/metrics')).toBe(401);

  const { paths, components } = (await request(`${server.url}/openapi.json`, {})).body;
  expect(paths['/api/v1/rooms'].post.requestBody.content['application/json'].schema.$ref).toContain(
    'NewRoom',
  );
  expect(components.schemas.NewRoom).toMatchObject({
    required: ['code', 'capacity'],
    properties: { capacity: { maximum: 100_000 } },
  });
});

test('the console is served under a strict policy, and only its hashed files are cached', async () => {
  const page = await request(`${server.url}/`, {});
  const policy = page.headers.get('content-security-policy');
  expect(policy).toMatch(/^default-src 'self';.*frame-ancestors 'none'/);
  expect(policy).not.toContain('unsafe');
  const cachingOf = async (path) => {
    const { status, headers } = await request(server.url + path, {});
    return [status, headers.get('cache-control')];
  };
  const [script] = /\/assets\/[^"]+\.js/.exec(page.text);
  expect(await cachingOf(script)).toEqual([200, 'public, max-age=31536000, immutable']);
  expect(await cachingOf('/')).toEqual([200, 'no-cache']);
  expect(await cachingOf('/assets/gone.js')).toEqual([404, 'no-store']);
  expect((await api.get('/nothing')).body).toMatchObject({ status: 404, reason: 'not_found' });
});

test('the OpenAPI document in docs/contract is up to date (if not: npm run contract)', async () => {
  expect(currentContract('openapi')).toEqual(
    (await request(`${server.url}/openapi.json`, {})).body,
  );
});

test('on SIGTERM it finishes the request under way and exits with 0', async () => {
  const body = JSON.stringify({ code: 'late', capacity: 1 });
  const socket = connect(Number(server.env.PORT), '127.0.0.1').setEncoding('utf8');
  const head = [
    'POST /api/v1/rooms HTTP/1.1',
    'Host: localhost',
    `Authorization: Bearer ${api.token}`,
    'Content-Type: application/json',
    `Content-Length: ${body.length}`,
    'Expect: 100-continue',
  ];
  socket.write(`${head.join('\r\n')}\r\n\r\n`);
  await once(socket, 'data');
  const exit = server.stop();
  await eventually(() => expect(request(`${server.url}/health/live`, {})).rejects.toThrow());
  socket.write(body);
  expect((await once(socket, 'data'))[0]).toContain('201 Created');
  expect(await exit).toBe(0);
  await server.start();
});

const SECRETS = { CATRACA_ADMIN_TOKEN: 'a'.repeat(32), CATRACA_SECRET: 's'.repeat(32) };
const DATABASE_URL = 'mysql://user:hunter2@127.0.0.1:1/catraca';

test.each([
  [[], { PORT: 'eighty' }, 'PORT: must be a whole number'],
  [[], { CATRACA_SECRET: 'hunter2' }, 'CATRACA_SECRET: must have at least 32'],
  [[], { CATRACA_TIME_ZONE: 'Brasil' }, 'CATRACA_TIME_ZONE: must be an IANA time zone'],
  [[], { DATABASE_URL: 'postgres://user:hunter2@127.0.0.1/db' }, 'DATABASE_URL: must be mysql://'],
  [[], { DATABASE_URL, ...SECRETS }, 'REDIS_URL is required with DATABASE_URL'],
  [[], { DATABASE_URL, REDIS_URL: 'redis://127.0.0.1:1' }, 'CATRACA_SECRET is required'],
  [
    [],
    { DATABASE_URL, REDIS_URL: 'redis://127.0.0.1:1', ...SECRETS },
    'Cannot connect to DATABASE_URL',
  ],
  [['checkin'], {}, 'KAFKA_BROKERS is required to run one service alone'],
  [[], { PORT: '0' }, 'Another Catraca process is using'],
  [[], { CATRACA_DATA_DIR: 'other' }, 'Cannot listen on 127.0.0.1'],
])('start %j with %j refuses, and says why', async (args, env, message) => {
  const { code, stdout, stderr } = await runCatraca(
    ['start', ...args],
    { ...server.env, ...env },
    folder,
  );
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/\n +at /);
  expect(stdout + stderr).not.toContain('hunter2');
});
