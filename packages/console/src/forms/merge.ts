import { pick } from 'es-toolkit';

const isSame = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function changedKeys<Values extends object>(from: Values, to: Values): (keyof Values)[] {
  return (Object.keys(to) as (keyof Values)[]).filter((key) => !isSame(from[key], to[key]));
}

export interface Merge<Values> {
  /** Theirs, except in the fields that were edited here. */
  values: Values;
  theirs: Values;
  theirKeys: (keyof Values)[];
  /** Changed on both sides, differently. */
  clashes: (keyof Values)[];
}

/** For a field of several parts, which two people can edit without meeting. */
export type PartMergers<Values> = {
  [Key in keyof Values]?: (
    base: Values[Key],
    mine: Values[Key],
    theirs: Values[Key],
  ) => { value: Values[Key]; isClash: boolean };
};

/** Joins two edits of `base`. */
export function merge<Values extends object>(
  base: Values,
  mine: Values,
  theirs: Values,
  byParts: PartMergers<Values> = {},
): Merge<Values> {
  const values = { ...theirs, ...pick(mine, changedKeys(base, mine)) };
  const theirKeys = changedKeys(base, theirs);
  const clashes: (keyof Values)[] = [];
  for (const key of changedKeys(theirs, values).filter((it) => theirKeys.includes(it))) {
    const parts = byParts[key]?.(base[key], mine[key], theirs[key]);
    if (parts) Object.assign(values, { [key]: parts.value });
    if (!parts || parts.isClash) clashes.push(key);
  }
  return { values, theirs, theirKeys, clashes };
}
