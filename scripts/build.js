// Installs and builds whatever is out of date. Runs on a fresh clone, so it imports only Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const root = join(import.meta.dirname, '..');
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const env = {
  ...process.env,
  PATH: [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: '1',
};

/**
 * Shows the command's output only when it fails.
 * @param {string} command
 * @returns {void}
 */
function run(command) {
  const result = spawnSync(command, { cwd: root, env, shell: true, encoding: 'utf8' });
  if (result.status === 0) return;
  console.error(`${result.stdout}${result.stderr}\nFailed: ${command}`);
  process.exit(result.status ?? 1);
}

/** @returns {boolean} */
function isInstalled() {
  const installedLock = join(root, 'node_modules', '.pnpm', 'lock.yaml');
  return (
    existsSync(installedLock) &&
    readFileSync(installedLock).equals(readFileSync(join(root, 'pnpm-lock.yaml')))
  );
}

if (!process.features.require_module) {
  console.error(`Catraca needs Node ${manifest.engines.node}, and this is ${process.version}.`);
  process.exit(1);
}

if (!isInstalled()) {
  console.error('Installing and building. The first time takes a minute or two.');
  run(
    `npx --yes ${manifest.packageManager} install --frozen-lockfile --prod=false ` +
      '--config.confirmModulesPurge=false',
  );
}

// npm is packing. Turbo restores cached files over those of earlier builds, which must not ship.
const isPacking = process.env.npm_lifecycle_event === 'prepare';
if (isPacking) rmSync(join(root, 'dist'), { recursive: true, force: true });
run(`turbo run ${isPacking ? '' : 'build'} bundle --output-logs=errors-only --no-update-notifier`);
