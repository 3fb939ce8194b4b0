import { execFileSync } from 'node:child_process';
import { appendFile, chmod, cp, mkdir, mkdtemp } from 'node:fs/promises';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort, startRedis } from '@catraca/local-servers';
import { Redis } from 'ioredis';
import { Api } from '../e2e/support/api.js';
import { BOTH_BUILDS, MIGRATIONS, PROGRAM, TSCONFIG } from './support/limiter-user.js';
import { NEST_LIBRARIES, NEST_PROJECT } from './support/nest-project.js';
import { replayImage } from './support/replay-image.js';
import { read, ROOT } from './support/repository.js';
import { Stranger } from './support/stranger.js';
import { expectEverythingToWork, whileRunning } from './support/use-installed.js';

const COLD_BUILD_MS = 900_000;
const { version, dependencies } = JSON.parse(read('package.json'));

/** It compiles only if the kit's types are there, and are not `any`. */
const WRONG_CONNECTOR = `
import { done, z, type Task } from 'catraca/connector';
const settings = z.object({ url: z.string() });
// @ts-expect-error There is no such setting.
export const read = (task: Task<z.infer<typeof settings>>) => task.settings.address;
// @ts-expect-error A record has a key.
done({ records: [{ kind: 'book', data: {} }] });
`;

let stranger;
let redis;
let sources;
let replay;
/** Its first stage also holds the tarball of `npm pack`. */
const imageStages = () => (replay ??= replayImage(stranger, sources));

beforeAll(async () => {
  redis = await startRedis();
  // On disk, where pnpm can link to its store and programs may run.
  stranger = new Stranger(await mkdtemp(join(tmpdir(), 'catraca-install-')));
  await chmod(stranger.folder, 0o755);
  await stranger.arrive();
  sources = await stranger.copySources();
});

afterAll(async () => {
  await redis.dispose();
  await rm(stranger.folder, { recursive: true });
});

async function installAndUse(spec, settings = {}) {
  const cwd = await stranger.emptyFolder();
  await stranger.run(`echo {} > package.json; npm install ${spec}`, cwd);
  const catraca = join(cwd, 'node_modules/.bin/catraca');
  // Far from any node_modules, as when Catraca is installed globally.
  const CATRACA_CONNECTORS = join(await stranger.emptyFolder(), 'library.mjs');
  await cp(join(ROOT, 'examples/library.mjs'), CATRACA_CONNECTORS);
  const env = {
    PATH: stranger.env.PATH,
    PORT: String(await freePort()),
    CATRACA_CONNECTORS,
    ...settings,
  };
  await whileRunning([catraca, 'start'], { cwd, env }, async () => {
    const token = execFileSync(catraca, ['token', 'admin'], { cwd, env, encoding: 'utf8' });
    await expectEverythingToWork(`http://127.0.0.1:${env.PORT}`, token.trim());
    const api = new Api(() => `http://127.0.0.1:${env.PORT}`, token.trim());
    expect((await api.read('/connectors')).items.at(-1).name).toBe('library');
  });
  return join(cwd, 'node_modules/catraca');
}

test(
  'npm installs the repository from git with no pnpm, and builds it',
  async () => {
    const repository = await stranger.copySources();
    // No cache holds this change, so the command and the bundle must really be built.
    await appendFile(join(repository, 'packages/cli/src/index.ts'), "process.title = 'from-git';");
    const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
    await stranger.run(`git init -q; git add -A; ${git} commit -qm Sources`, repository);
    const installed = await installAndUse(`git+file://${repository}`);
    expect(await readFile(join(installed, 'dist/catraca.js'), 'utf8')).toContain('from-git');
  },
  COLD_BUILD_MS,
);

describe("the Dockerfile's steps", () => {
  let image;
  let options;
  beforeAll(async () => {
    image = (await imageStages()).at(-1);
    const env = { ...image.env, CATRACA_HOST: '127.0.0.1', PORT: String(await freePort()) };
    options = { cwd: image.cwd, env, ...image.user };
  }, COLD_BUILD_MS);
  const inImage = ([program, ...args]) => execFileSync(program, args, options).toString().trim();

  test("give a server that runs as the image's user, and is healthy only while it runs", async () => {
    await whileRunning([...image.entrypoint, ...image.command], options, async () => {
      inImage(image.healthCheck);
      const token = inImage(['catraca', 'token', 'admin']);
      await expectEverythingToWork(`http://127.0.0.1:${options.env.PORT}`, token);
    });
    options.stdio = 'pipe';
    expect(() => inImage(image.healthCheck)).toThrow('ECONNREFUSED');
  });

  test('fail when one of them is wrong', async () => {
    const withoutSources = read('Dockerfile').replace('COPY . .', 'COPY bin bin');
    await expect(replayImage(stranger, sources, withoutSources)).rejects.toThrow('package.json');
  });
});

test(
  "npm pack's tarball installs, with the Lua, the kafkajs patch, the notices and the kit's types",
  async () => {
    const [build] = await imageStages();
    const tarball = join(build.cwd, `catraca-${version}.tgz`);
    const dist = join(await installAndUse(tarball, { REDIS_URL: redis.address }), 'dist');

    const client = new Redis(redis.address);
    const stats = await client.info('commandstats').finally(() => client.disconnect());
    const [, scripts, failed] = /evalsha:calls=(\d+).*failed_calls=(\d+)/.exec(stats);
    expect(Number(scripts)).toBeGreaterThan(Number(failed));
    const chunks = (await readdir(dist)).filter((name) => name.endsWith('.js'));
    const code = await Promise.all(chunks.map((name) => readFile(join(dist, name), 'utf8')));
    expect(code.join().includes('this.pending.length === 0 && scheduleAt <= 0')).toBe(true);
    const notices = await readFile(join(dist, 'THIRD-PARTY-NOTICES.txt'), 'utf8');
    for (const name of ['kafkajs', 'typeorm', 'unpdf', 'swagger-ui-dist']) {
      expect(notices).toMatch(new RegExp(`^${name} \\S+ \\(.+\\)\n\n[^=]{200}`, 'm'));
    }

    const project = join(dist, '../../..');
    for (const name of ['library.mjs', 'library.test.mjs']) {
      await cp(join(ROOT, 'examples', name), join(project, name));
    }
    await writeFile(join(project, 'wrong.mts'), WRONG_CONNECTOR);
    const compilerOptions = { ...TSCONFIG.compilerOptions, checkJs: true, noEmit: true };
    await writeFile(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
    await stranger.run(
      `node "${ROOT}/node_modules/typescript/bin/tsc"; node library.test.mjs`,
      project,
    );
  },
  COLD_BUILD_MS,
);

describe('the packed limiter', () => {
  const tsc = `node "${ROOT}/node_modules/typescript/bin/tsc"`;
  let cwd;
  beforeAll(async () => {
    cwd = await stranger.emptyFolder();
    await writeFile(join(cwd, 'package.json'), '{ "type": "module" }');
    // Its prepack script would build the checkout again, under the other suites.
    await stranger.run(`npm pack --ignore-scripts "${ROOT}/packages/limiter"`, cwd);
    const others = `ioredis@6.1.0 @types/redis-errors@1 @types/node@${dependencies['@types/node']}`;
    const rivals = 'bottleneck@2.19.5 rate-limiter-flexible@11.7.1';
    await stranger.run(
      `npm install ./catraca-limiter-*.tgz ${others} ${rivals} ${NEST_LIBRARIES}`,
      cwd,
    );
  }, COLD_BUILD_MS);

  test(
    "works alone in a stranger's strict TypeScript project, imported and required",
    async () => {
      const files = ['main.ts', 'both.cts'];
      await writeFile(join(cwd, 'tsconfig.json'), JSON.stringify({ ...TSCONFIG, files }));
      await writeFile(join(cwd, 'main.ts'), PROGRAM);
      await writeFile(join(cwd, 'both.cts'), BOTH_BUILDS);

      await stranger.run(tsc, cwd);
      expect(await stranger.run(`node main.js ${redis.address}`, cwd)).toBe('called true false\n');
      expect(JSON.parse(await stranger.run('node both.cjs', cwd))).toEqual({
        frameworksLoaded: [],
        areTwoBuilds: true,
        refusalIs: [true, true],
        otherErrorIs: [true, false],
      });
      expect(await readdir(join(cwd, 'node_modules/@catraca'))).toEqual(['limiter']);
      const { packages } = JSON.parse(await readFile(join(cwd, 'package-lock.json'), 'utf8'));
      const installed = packages['node_modules/@catraca/limiter'];
      expect(Object.keys(installed.dependencies).join()).not.toMatch(/nest|express|fastify|axios/);
      expect(installed.peerDependenciesMeta).toEqual({ '@nestjs/common': { optional: true } });
    },
    COLD_BUILD_MS,
  );

  test(
    "is loaded by a NestJS project's Jest, which compiles no library",
    async () => {
      const project = join(cwd, 'nest');
      await mkdir(project);
      for (const [name, text] of Object.entries(NEST_PROJECT)) {
        await writeFile(join(project, name), text);
      }
      const jest = `node "${ROOT}/node_modules/jest/bin/jest.js" --no-watchman --cacheDirectory=cache`;
      const report = await stranger.run(`${tsc}; ${jest} 2>&1`, project, {
        REDIS_URL: redis.address,
      });
      expect(report).toContain('1 passed');
    },
    COLD_BUILD_MS,
  );

  test.each(['bottleneck', 'rate-limiter-flexible'])(
    'replaces %s as its README shows',
    async (rival) => {
      const { before, after, printed } = MIGRATIONS.find((it) => it.before.includes(`'${rival}'`));
      expect(after).toContain("require('@catraca/limiter')");
      for (const program of [before, after]) {
        await writeFile(join(cwd, 'moving.cjs'), program);
        expect(await stranger.run('node moving.cjs', cwd)).toBe(`${printed}\n`);
      }
    },
  );
});
