import { useSearchParams } from 'react-router';

/** Choices kept in the address, so that they survive a reload and can be bookmarked. */
export function useAddressFields<Name extends string>(
  names: Name[],
): [Record<Name, string>, (changes: Partial<Record<Name, string>>) => void] {
  const [params, setParams] = useSearchParams();
  const values = Object.fromEntries(names.map((name) => [name, params.get(name) ?? '']));
  function change(changes: Partial<Record<Name, string>>): void {
    // `params` is as of the last render, which a quick second change can beat.
    const current = new URLSearchParams(location.hash.split('?')[1]);
    const all = Object.entries<string>({ ...Object.fromEntries(current), ...changes });
    setParams(Object.fromEntries(all.filter(([, value]) => value)), { replace: true });
  }
  return [values as Record<Name, string>, change];
}

export function useAddressState(name: string): [string, (value: string) => void] {
  const [values, change] = useAddressFields([name]);
  return [values[name] ?? '', (value) => change({ [name]: value })];
}

/** A link within the console. Empty values are left out. */
export function withQuery(
  path: string,
  values: Record<string, string | number | null | undefined>,
): string {
  const given = Object.entries(values).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `${path}${path.includes('?') ? '&' : '?'}${query}` : path;
}
