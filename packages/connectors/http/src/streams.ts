import { canonicalJson, naturalId, scalarText, valueAt } from '@catraca/connector-kit';
import type { Paging, Settings, Stream } from './settings.js';
import { fillText, placeholdersIn, type Values } from './templates.js';

/** The name of the one stream of a connection that lists none. */
export const ONLY_STREAM = 'item';

/** Saves a copy for each task: the tasks that are claimed together share one settings object. */
const onlyStreams = new WeakMap<Settings, Stream[]>();

export function streamsOf(settings: Settings): Stream[] {
  const known = settings.streams ?? onlyStreams.get(settings);
  if (known) return known;
  const { streams, url = '', auth, headers, rateLimitText, ...only } = settings;
  const made = [{ url, name: ONLY_STREAM, ...only }];
  onlyStreams.set(settings, made);
  return made;
}

export function childrenOf(settings: Settings, { name }: Stream): Stream[] {
  return streamsOf(settings).filter(({ parent }) => parent === name);
}

export function pagingOf({ paging }: Stream): Paging | undefined {
  return paging?.kind === 'none' ? undefined : paging;
}

/** The path within an item of its cursor, when the last item's is the page's. */
export function cursorFieldOf({ paging, items }: Stream): string | undefined {
  if (paging?.kind !== 'cursor') return undefined;
  const lastItem = items ? `${items}.-1.` : '-1.';
  return paging.next.startsWith(lastItem) ? paging.next.slice(lastItem.length) : undefined;
}

/** The placeholders, such as `parent.id`, that a stream needs filled from its parent's record. */
export function parentFieldsOf({ url, body, key }: Stream): string[] {
  return [...new Set(placeholdersIn([url, body, key]))].filter((name) => name !== 'account');
}

/** Changes with every setting that decides which rows a stream and those under it bring. */
export function settingsHashOf(settings: Settings, stream: Stream): string {
  const { trackDeletions, ...rest } = stream;
  const children = childrenOf(settings, stream).map((child) => settingsHashOf(settings, child));
  return naturalId(canonicalJson([rest, settings.headers]), ...children);
}

/** Undefined if a part is missing. The parts of a composite key are joined by colons. */
export function keyReader({ key }: Stream, values: Values): (item: unknown) => string | undefined {
  const readerOf = (path: string): ((item: unknown) => string | undefined) => {
    const isFixed = path.includes('{') && placeholdersIn(path).length > 0;
    return isFixed ? () => fillText(path, values) : (item) => scalarText(valueAt(item, path));
  };
  const readers = typeof key === 'string' ? [readerOf(key)] : key.map(readerOf);
  if (readers[0] && readers.length === 1) return readers[0];
  return (item) => {
    const parts = readers.map((read) => read(item)?.replace(/[\\:]/g, '\\$&'));
    return parts.includes(undefined) ? undefined : parts.join(':');
  };
}

export const quotedKey = ({ key }: Stream): string[] => [key].flat().map((path) => `"${path}"`);
