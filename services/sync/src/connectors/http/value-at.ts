/** Follows a path such as `data.items` or `links.0.href`. The empty path is the value itself. */
export function valueAt(root: unknown, path: string): unknown {
  let value = root;
  for (const name of path === '' ? [] : path.split('.')) {
    if (typeof value !== 'object' || value === null) return undefined;
    // Some field names hold a dot, such as OData's "@odata.nextLink".
    if (value === root && Object.hasOwn(value, path)) return Reflect.get(value, path);
    value = Object.hasOwn(value, name) ? Reflect.get(value, name) : undefined;
  }
  return value;
}
