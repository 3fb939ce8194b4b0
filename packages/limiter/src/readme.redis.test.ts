import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { startRedis } from '@catraca/local-servers';

const packageFolder = fileURLToPath(new URL('..', import.meta.url).href);
const readme = readFileSync(join(packageFolder, 'README.md'), 'utf8');
const examples = [...readme.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);

const api = createServer((_, response) => response.end('hello'));
let redis, folder;

beforeAll(async () => {
  redis = await startRedis();
  folder = await mkdtemp(join(tmpdir(), 'limiter-readme-'));
  await once(api.listen(0, '127.0.0.1'), 'listening');
});

afterAll(async () => {
  api.close();
  await redis.dispose();
  await rm(folder, { recursive: true });
});

test.each(examples)('README example %# prints what its comments say, and exits', async (code) => {
  const promised = [...code.matchAll(/^console\.log\(.*; \/\/ (.*)$/gm)].map(([, line]) => line);
  const { stdout } = await promisify(execFile)(
    process.execPath,
    ['--input-type=module', '--eval', code],
    {
      cwd: packageFolder,
      timeout: 25_000,
      env: {
        API_URL: `http://127.0.0.1:${api.address().port}`,
        REDIS_URL: redis.address,
        LIMITS_FOLDER: folder,
      },
    },
  );
  expect(stdout.trim().split('\n')).toEqual(promised);
});
