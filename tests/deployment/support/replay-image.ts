import { chmod, copyFile, cp, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { instructionsOf, variablesOf } from './dockerfile.js';

const isRoot = process.getuid() === 0;

/** Stands in for the image `node`, with this machine's Node. */
async function newStage(stranger, text) {
  const [image, , name] = text.split(/\s+/);
  if (!image.startsWith('node:')) throw new Error(`Cannot replay FROM ${image}`);
  const root = await stranger.emptyFolder();
  await chmod(root, 0o755);
  await mkdir(join(root, 'usr/local/bin'), { recursive: true });
  await copyFile(process.execPath, join(root, 'usr/local/bin/node'));
  return { name, root, cwd: root, env: { PATH: join(root, 'usr/local/bin') }, user: {} };
}

/**
 * Carries out a Dockerfile with no container. Each stage gets a folder, which is put before every
 * absolute path. Returns the stages; the last says how to start the image.
 */
export async function replayImage(stranger, context, dockerfile?) {
  const stages = [];
  for (const { keyword, flags, text } of instructionsOf(dockerfile)) {
    if (keyword === 'FROM') stages.push(await newStage(stranger, text));
    const stage = stages.at(-1);
    const inStage = (words) => words.replace(/(?<=^|[\s=])\//g, `${stage.root}/`);
    const steps = {
      FROM() {},
      EXPOSE() {},
      VOLUME() {},
      WORKDIR: () => mkdir((stage.cwd = inStage(text)), { recursive: true }),
      ENV: () => Object.assign(stage.env, variablesOf(inStage(text))),
      COPY() {
        const [from, to] = text.split(/\s+/);
        const source = flags.from ? stages.find(({ name }) => name === flags.from).root : context;
        const target = to.startsWith('/') ? inStage(to) : join(stage.cwd, to);
        return cp(join(source, from), target, { recursive: true, verbatimSymlinks: true });
      },
      // Only root can give files away, or become another user.
      RUN: () => stranger.run(inStage(isRoot ? text : text.replace(/ -[og] \d+/g, '')), stage.cwd),
      USER() {
        const [uid, gid] = text.split(':').map(Number);
        if (isRoot) stage.user = { uid, gid };
      },
      HEALTHCHECK: () => (stage.healthCheck = JSON.parse(text.slice(text.indexOf('[')))),
      ENTRYPOINT: () => (stage.entrypoint = JSON.parse(text)),
      CMD: () => (stage.command = JSON.parse(text)),
    };
    if (!steps[keyword]) throw new Error(`Cannot replay ${keyword}`);
    await steps[keyword]();
  }
  return stages;
}
