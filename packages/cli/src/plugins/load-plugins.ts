import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { register } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { StartupError } from '@catraca/platform/basics';
import type { Places } from './resolve-hook.js';

const LOOKS_LIKE_FILE = /^[./]|\.[cm]?[jt]s$/;

/** Says where in `file` the error is, if that can be told. */
function explain(error: unknown, file: string): string {
  // The stack of a syntax error does not hold its place.
  const trace =
    error instanceof SyntaxError
      ? spawnSync(process.execPath, ['--check', file], { encoding: 'utf8' }).stderr
      : '';
  const frames = `${trace}${(error as Error | undefined)?.stack}`;
  const line = /^:(\d+)/.exec(frames.split(file)[1] ?? '')?.[1];
  return `${String(error)}${line ? ` (line ${line})` : ''}`;
}

async function load(name: string): Promise<unknown> {
  const refuse = (cause: string): never => {
    throw new StartupError(`The connector ${name} cannot be used:\n  ${cause}`);
  };
  const file = resolve(name);
  const isFile = statSync(file, { throwIfNoEntry: false })?.isFile();
  if (!isFile && LOOKS_LIKE_FILE.test(name)) refuse(`There is no file ${file}.`);
  const exported = (await import(isFile ? pathToFileURL(file).href : `plugin:${name}`).catch(
    (error: unknown) => refuse(explain(error, file)),
  )) as Record<string, unknown>;
  const [only, ...others] = Object.values(exported);
  if ('default' in exported) return exported.default;
  return others.length === 0 && typeof only === 'object'
    ? only
    : refuse('It has no default export. End it with `export default defineConnector({…})`.');
}

/** Gives what each file or package exports as its connector, which sync then checks. */
export async function loadPlugins(names: string[]): Promise<Map<string, unknown>> {
  if (names.length > 0) {
    const own = new URL('../../../../package.json', import.meta.url).href;
    const data: Places = { own, working: pathToFileURL('./').href };
    register(new URL('resolve-hook.js', import.meta.url), { data });
  }
  const plugins = new Map<string, unknown>();
  for (const name of names) plugins.set(name, await load(name));
  return plugins;
}
