import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** Runs the built command, and fails with all that it printed. */
export function runSeed(args, timeout) {
  return new Promise((resolve, reject) =>
    execFile(
      process.execPath,
      [...process.execArgv, MAIN, ...args],
      { timeout },
      (error, stdout) =>
        error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    ),
  );
}
