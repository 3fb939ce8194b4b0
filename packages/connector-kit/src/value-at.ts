import { isObject } from './exact-json.js';

export const namesIn = (path: string): string[] => (path === '' ? [] : path.split('.'));

/**
 * Follows a path such as `data.items` or `links.0.href`, in which `-1` is a list's last item. The empty
 * path is the value itself.
 */
export function valueAt(value: unknown, path: string): unknown {
  if (path === '') return value;
  // Some field names hold a dot, such as OData's "@odata.nextLink".
  if (isObject(value) && Object.hasOwn(value, path)) return value[path];
  const dot = path.indexOf('.');
  const [name, rest] = dot < 0 ? [path, ''] : [path.slice(0, dot), path.slice(dot + 1)];
  if (Array.isArray(value)) {
    return /^-?\d+$/.test(name) ? valueAt(value.at(Number(name)), rest) : undefined;
  }
  return isObject(value) && Object.hasOwn(value, name) ? valueAt(value[name], rest) : undefined;
}

/** A copy of `root` with `value` at the end of `names`. */
export function withValueAt(root: unknown, [name, ...rest]: string[], value: unknown): unknown {
  if (name === undefined) return value;
  const inner = withValueAt(valueAt(root, name), rest, value);
  if (Array.isArray(root)) return Object.assign([...(root as unknown[])], { [name]: inner });
  return { ...(isObject(root) && root), [name]: inner };
}
