import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROLES } from '@catraca/platform/basics';

/*
 * Who may call what is written by hand in routes/*.txt, one file for each area, in lines of
 *
 *   METHOD  PATH  WHO…  [BODY]
 *
 * METHOD  may be ANY.
 * PATH    may have a query. There and in BODY, :room, :building, :visit, :student, :connection, :job and
 *         :project are tried with the caller's own and with somebody else's. Other parameters become "x".
 * WHO     are the roles besides admin, or else one of: admin, all, open (needs no token), code (takes a
 *         link's code). The word "unlimited" bars those limited to some buildings or connections.
 * BODY    is JSON, for a route whose body names one of those things. It is the only body that takes effect.
 */

const FOLDER = join(import.meta.dirname, 'routes');
const WORDS = [...ROLES, 'all', 'open', 'code', 'unlimited'];

function parse(line) {
  const [, method, path, who, body] =
    /^([A-Z]+) +(\/\S*) +([a-z ]+?)(?: +(\{.*))?$/.exec(line) ?? [];
  const words = who?.split(/ +/);
  if (!words?.every((word) => WORDS.includes(word))) throw new Error(`Not a row: ${line}`);
  const has = (word) => words.includes(word);
  const [isOpen, takesCode] = [has('open'), has('code')];
  const roles = ROLES.filter((role) => role === 'admin' || has(role) || has('all'));
  return {
    title: `${method} ${path}`,
    method,
    path,
    body,
    roles: isOpen || takesCode ? [] : roles,
    isOpen,
    isForUnlimited: has('unlimited'),
  };
}

export const ROWS = readdirSync(FOLDER)
  .flatMap((file) => readFileSync(join(FOLDER, file), 'utf8').split('\n'))
  .map((line) => line.trim())
  .filter((line) => line && !line.startsWith('#'))
  .map(parse);

/** The same for a row's path and for the OpenAPI document's. */
const shapeOf = (path) => path.replace(/^\/api\/v1|\?.*/g, '').replace(/:\w+|{[^}]+}|\*/g, '*');

export const isRowOf = (row, { method, path }) =>
  [method, 'ANY'].includes(row.method) && shapeOf(row.path) === shapeOf(path);

export function routesOf({ paths }) {
  return Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([verb, { 'x-roles': roles, parameters = [] }]) => ({
      method: verb.toUpperCase(),
      path,
      roles,
      formats: parameters.find(({ name }) => name === 'format')?.schema.enum ?? [],
    })),
  );
}
