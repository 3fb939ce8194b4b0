import {
  canonicalJson,
  fail,
  message,
  scalarText,
  toMessage,
  valueAt,
  type Message,
  type NewTask,
  type Rejection,
} from '@catraca/connector-kit';
import type { HttpTask, Settings, Stream } from './settings.js';
import { childrenOf, ONLY_STREAM, parentFieldsOf, streamsOf } from './streams.js';
import type { Values } from './templates.js';
import type { Marks } from './watermark.js';

const MAX_PARENT_FIELD_LENGTH = 2000;

/** One stream of one account, and for a child stream, of one parent. */
export interface List {
  stream: string;
  parent?: {
    key: string;
    fields: Values;
    /** Taken from stored records and not read in this job, so it may have gone since. */
    isRecalled?: boolean;
  };
  /** What the watermark's parameter takes. Null for nothing, and undefined until that is decided. */
  since?: string | null;
  /** A second reading in the same job, of this list alone or of its children too. */
  again?: 'list' | 'tree';
  restarts?: number;
}

/** One pass over a list, from its first page. It gets an `id` and a `recipe` if it has a second. */
export interface Pass extends Marks {
  list: List;
  startedAt: number;
  id?: string;
  /** The hash of the settings that it began with. */
  recipe?: string;
}

export function streamOf(settings: Settings, list: List): Stream {
  const stream = streamsOf(settings).find(({ name }) => name === list.stream);
  if (stream) return stream;
  const text = `The connection no longer has the stream "${list.stream}"`;
  throw fail(message('stream_removed', text, { stream: list.stream }));
}

export function valuesOf({ account }: Pick<HttpTask, 'account'>, { parent }: List): Values {
  return { account: JSON.stringify(account.id), ...parent?.fields };
}

const partOf = (part: Message, whole: string): Message =>
  message('label_part_of', `${part.text} of ${whole}`, { part, whole });

/** Names a task or an item among a job's failures. */
export function labelOf({ stream, parent }: List, part: Message): Message {
  if (parent) return partOf(partOf(part, stream), parent.key);
  return stream === ONLY_STREAM ? part : partOf(part, stream);
}

export const pageLabel = (list: List, number: number): Message =>
  labelOf(list, message('label_page', `page ${number}`, { number }));

/** The task that reads a list's first page. Its key makes a job create it only once. */
export function listTask(list: List): NewTask {
  const key = `${list.stream} ${list.again ?? ''} ${list.parent ? JSON.stringify(list.parent.fields) : ''}`;
  return { step: 'list', key, label: pageLabel(list, 1), params: list };
}

export const secondReading = ({ stream, parent, since }: List): NewTask =>
  listTask({ stream, parent, since, again: 'list' });

/** The rows that share a key may belong to two parents, so a child is read again from the top. */
export function recheckOf(settings: Settings, list: List): NewTask {
  let top = streamOf(settings, list);
  if (!top.parent) return secondReading(list);
  while (top.parent) top = streamOf(settings, { stream: top.parent });
  return listTask({ stream: top.name, since: null, again: 'tree' });
}

/** The list of `child` that belongs to a record, or the name of a field that the record lacks. */
export function listUnder(child: Stream, key: string, data: unknown): List | string {
  const fields: Values = {};
  for (const name of parentFieldsOf(child)) {
    const path = name.slice('parent.'.length);
    const value = valueAt(data, path);
    const text = scalarText(value);
    if (!text || text.length > MAX_PARENT_FIELD_LENGTH) return path;
    fields[name] = canonicalJson(value);
  }
  return { stream: child.name, parent: { key, fields } };
}

/** The tasks that read the children of some records. */
export function childTasks(
  children: Stream[],
  records: { key: string; data: unknown }[],
  { again, isRecalled }: { again?: List['again']; isRecalled?: boolean },
): { next: NewTask[]; rejected: Rejection[] } {
  const next: NewTask[] = [];
  const rejected: Rejection[] = [];
  for (const child of children) {
    for (const { key, data } of records) {
      const list = listUnder(child, key, data);
      if (typeof list === 'string') {
        const cause = message('parent_lacks_field', `Its parent has no "${list}"`, { path: list });
        rejected.push({ label: partOf(toMessage(child.name), key), cause });
        continue;
      }
      const parent = list.parent && { ...list.parent, isRecalled };
      next.push(listTask({ ...list, parent, ...(again === 'tree' && { again, since: null }) }));
    }
  }
  return { next, rejected };
}

/** The streams of which a complete reading of `stream` sees every record. */
export function wholeKindsUnder(task: HttpTask, stream: Stream): string[] {
  if (stream.trackDeletions === false) return [];
  const kinds = [stream.name];
  for (const child of childrenOf(task.settings, stream)) {
    if (task.input.full || !child.watermark) kinds.push(...wholeKindsUnder(task, child));
  }
  return kinds;
}
