/** Safe for a name from the server, which may be "constructor". */
export const entryOf = <Value>(
  all: Record<string, Value> | undefined,
  name: string,
): Value | undefined => (all && Object.hasOwn(all, name) ? all[name] : undefined);
