import { classKey } from '../classes/classes.js';

export interface TitledClass {
  code: string;
  /** For a class that is new. */
  name?: string;
}

/** TimeEdit's titles differ from one activity of a course to the next, but have its code like this. */
const LABELLED =
  /^(?:kurs ?kod|course ?code|c[óo]digo|code): *(\S+?)(?:\. (?:[^:,]*: *)?([^,]*)|,|$)/i;
const LEADING = /^(?=\S*\d)(?=\S*\p{L})(\S+)\. ([^,]*)/u;

const cut = (text: string, length: number): string => text.slice(0, length).toWellFormed().trim();

function timeEditClass(title: string): TitledClass | undefined {
  const [, code, name] = LABELLED.exec(title) ?? LEADING.exec(title) ?? [];
  return code ? { code: cut(code, 100), name: name ? cut(name, 200) : undefined } : undefined;
}

/** The codes under which an event's class may be stored, best first. */
export function codesInTitle(title: string): string[] {
  const parts = title.split(/ [-–—|] |: | ?[()[\]] ?/, 10);
  // "MAT1 - A - Cálculo" is class "MAT1 - A" rather than "MAT1".
  const starts = [...title.matchAll(/ [-–—|(]|: /g)]
    .slice(0, 5)
    .map((it) => title.slice(0, it.index));
  const codes = parts.filter((it) => /\d/.test(it) && /\p{L}/u.test(it));
  return [cut(title, 100), timeEditClass(title)?.code ?? [], starts.reverse(), codes].flat();
}

/**
 * The stored class that a title names, or else a new one whose code is the whole title. Taking less of
 * it would make one class of "MAT1 - Turma A" and "MAT1 - Turma B". `stored` is by `classKey`.
 */
export function classOfTitle(title: string, stored: ReadonlyMap<string, unknown>): TitledClass {
  const known = codesInTitle(title).find((it) => stored.has(classKey(it)));
  if (known) return { code: known };
  return timeEditClass(title) ?? { code: cut(title, 100), name: cut(title, 200) };
}
