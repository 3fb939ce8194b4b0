import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { cp, mkdir, mkdtemp, readdir, symlink } from 'node:fs/promises';
import { join, relative, resolve } from 'node:path';
import { promisify } from 'node:util';
import dockerignore from '@balena/dockerignore';
import { read, ROOT } from './repository.js';

/** What `npm test` tells its children about this checkout. */
const ABOUT_THE_CHECKOUT = /^(npm_(?!config_(registry|cache|userconfig)$)|NODE_PATH$)/;

/** Git's worktrees share one folder, and turbo keeps their cache beside it. */
const gitFolder = () =>
  spawnSync('git', ['rev-parse', '--git-common-dir'], {
    cwd: ROOT,
    encoding: 'utf8',
  }).stdout.trim();

/** A machine with Node and npm, and neither pnpm nor anything of this checkout. */
export class Stranger {
  env;

  constructor(readonly folder) {}

  async arrive() {
    const bin = join(this.folder, 'bin');
    await mkdir(bin);
    await symlink(process.execPath, join(bin, 'node'));
    for (const name of ['npm', 'npx']) {
      const path = execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' });
      await symlink(path.trim(), join(bin, name));
    }
    this.env = {
      ...Object.fromEntries(
        Object.entries(process.env).filter(([it]) => !ABOUT_THE_CHECKOUT.test(it)),
      ),
      PATH: `${bin}:/usr/bin:/bin`,
      npm_config_audit: 'false',
      npm_config_update_notifier: 'false',
      npm_config_prefer_offline: 'true',
      TURBO_CACHE_DIR: await this.borrowBuildCache(),
    };
  }

  /**
   * Links to this checkout's build cache, from which a step is taken only if all its inputs are the
   * same. What is built here stays here. With TURBO_FORCE=true everything is built.
   */
  private async borrowBuildCache() {
    const own = await this.emptyFolder();
    const cache = resolve(
      ROOT,
      process.env.TURBO_CACHE_DIR ?? join(gitFolder() || '.git', '../.turbo/cache'),
    );
    const files = process.env.TURBO_FORCE ? [] : await readdir(cache).catch(() => []);
    for (const file of files) await symlink(join(cache, file), join(own, file));
    return own;
  }

  emptyFolder() {
    return mkdtemp(join(this.folder, 'folder-'));
  }

  async run(command, cwd, env = {}) {
    const options = { cwd, env: { ...this.env, ...env } };
    const { stdout } = await promisify(execFile)('sh', ['-ec', command], options).catch((error) => {
      throw new Error(`${error.message}${error.stdout}`);
    });
    return stdout;
  }

  /** The files that Docker would send to a build: nothing installed and nothing built. */
  async copySources() {
    const folder = await this.emptyFolder();
    const rules = dockerignore().add(read('.dockerignore'));
    const filter = (path) => path === ROOT || !rules.ignores(relative(ROOT, path));
    await cp(ROOT, folder, { recursive: true, filter });
    return folder;
  }
}
