export function changedKeys<Values extends object>(from: Values, to: Values): (keyof Values)[] {
  const keys = Object.keys(to) as (keyof Values)[];
  return keys.filter((key) => JSON.stringify(from[key]) !== JSON.stringify(to[key]));
}

export function pick<Values>(values: Values, keys: (keyof Values)[]): Partial<Values> {
  return Object.fromEntries(keys.map((key) => [key, values[key]])) as Partial<Values>;
}

export interface Merge<Values> {
  /** Theirs, except in the fields that were edited here. */
  values: Values;
  theirs: Values;
  theirKeys: (keyof Values)[];
  /** Changed on both sides, differently. */
  clashes: (keyof Values)[];
}

/** Joins two edits of `base`. */
export function merge<Values extends object>(
  base: Values,
  mine: Values,
  theirs: Values,
): Merge<Values> {
  const values = { ...theirs, ...pick(mine, changedKeys(base, mine)) };
  const theirKeys = changedKeys(base, theirs);
  const clashes = changedKeys(theirs, values).filter((key) => theirKeys.includes(key));
  return { values, theirs, theirKeys, clashes };
}
