import { canonicalJson, naturalId, scalarText, valueAt } from '@catraca/connector-kit';
import type { Paging, Settings, Stream } from './settings.js';
import { fillText, placeholdersIn, type Values } from './templates.js';

/** The name of the one stream of a connection that lists none. */
export const ONLY_STREAM = 'item';

/** Every task asks for these, and the tasks that are claimed together share one settings object. */
const onlyStreams = new WeakMap<Settings, Stream[]>();
const recipes = new WeakMap<Stream, string>();

export function streamsOf(settings: Settings): Stream[] {
  const known = settings.streams ?? onlyStreams.get(settings);
  if (known) return known;
  const { streams, url = '', auth, headers, rateLimitText, ...only } = settings;
  const made = [{ ...only, url, name: ONLY_STREAM }];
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
  const lastItem = items ? `${items}.-1.` : '-1.';
  const isOfLastItem = paging?.kind === 'cursor' && paging.next.startsWith(lastItem);
  return isOfLastItem ? paging.next.slice(lastItem.length) : undefined;
}

/** The placeholders, such as `parent.id`, that a stream needs filled from its parent's record. */
export function parentFieldsOf({ url, body, key }: Stream): string[] {
  return [...new Set(placeholdersIn([url, body, key]))].filter((name) => name !== 'account');
}

/** Changes with every setting that decides which rows a stream and those under it bring. */
export function recipeOf(settings: Settings, stream: Stream): string {
  const known = recipes.get(stream);
  if (known) return known;
  const { trackDeletions, ...rest } = stream;
  const children = childrenOf(settings, stream).map((child) => recipeOf(settings, child));
  const recipe = naturalId(canonicalJson([rest, settings.headers]), ...children);
  recipes.set(stream, recipe);
  return recipe;
}

/** Undefined if a part is missing. The parts of a composite key are joined by colons. */
export function keyReader({ key }: Stream, values: Values): (item: unknown) => string | undefined {
  const readers = [key].flat().map((path) => {
    const fixed =
      path.includes('{') && placeholdersIn(path).length > 0 ? fillText(path, values) : undefined;
    return (item: unknown) => fixed ?? scalarText(valueAt(item, path));
  });
  return (item) => {
    const parts = readers.map((read) => read(item));
    if (parts.length === 1) return parts[0];
    if (parts.includes(undefined)) return undefined;
    return parts.map((part) => part?.replace(/[\\:]/g, '\\$&')).join(':');
  };
}

export const describeKey = ({ key }: Stream): string => `"${[key].flat().join('" and "')}"`;
