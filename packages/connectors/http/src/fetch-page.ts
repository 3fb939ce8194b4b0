import { fail, message, type NewRecord, type Rejection } from '@catraca/connector-kit';
import { childTasks, labelOf, recheckOf, valuesOf, type List } from './list.js';
import { PageSummary } from './page-summary.js';
import { readPage } from './page.js';
import type { FetchedPage, Position } from './position.js';
import { send, type Caller } from './request.js';
import type { HttpTask, Stream } from './settings.js';
import { childrenOf, cursorFieldOf, keyReader, quotedKey } from './streams.js';
import { hasChangedSince, higherOf, highestMark, isRising, type Marks } from './watermark.js';

/**
 * Calls for a page, and collects its items a batch at a time, with the tasks that read their children.
 * It updates the marks in `pass`.
 */
export async function fetchPage(
  task: Caller & Pick<HttpTask, 'account' | 'job' | 'collect' | 'isRepeat'>,
  stream: Stream,
  pass: Marks & { list: List },
  position: Position,
): Promise<FetchedPage> {
  const { settings } = task;
  const { name: kind, watermark } = stream;
  const { list } = pass;
  const values = valuesOf(task, list);
  const keyOf = keyReader(stream, values);
  const page = await readPage(settings, stream, await send(task, stream, values, position), keyOf);
  const { trail } = position;
  const wanted = trail?.landmarks.concat(trail.check?.ahead?.firstRows ?? []);
  const summary = new PageSummary(wanted, cursorFieldOf(stream));
  const recheck = recheckOf(settings, list);
  let { itemsBefore } = position;

  for await (const items of page.batches) {
    const keys = items.map(keyOf);
    const records: NewRecord[] = [];
    const keyless: Rejection[] = [];
    for (const [index, key] of keys.entries()) {
      const data = items[index];
      const wasJustEdited = watermark && hasChangedSince(watermark, data, task.job.createdAt);
      if (key !== undefined) records.push({ kind, key, data, wasJustEdited });
      else {
        const paths = quotedKey(stream);
        const cause = message('item_has_no_key', `It has no ${paths.join(' and ')}`, { paths });
        const number = itemsBefore + index + 1;
        const label = labelOf(list, message('label_item', `item ${number}`, { number }));
        keyless.push({ label, cause });
      }
    }
    if (itemsBefore === position.itemsBefore && items.length > 0 && records.length === 0) {
      const paths = quotedKey(stream);
      const text = `No item has text or a number at ${paths.join(' and ')}`;
      throw fail(message('no_item_has_key', text, { paths }));
    }
    summary.add(keys, items);
    if (watermark) {
      const isReadAgain = trail?.check !== undefined;
      pass.isUnsettled ||= !isReadAgain && !isRising(watermark, items, pass.mark);
      pass.mark = highestMark(watermark, pass.mark, items);
    }
    const { next, rejected } = childTasks(childrenOf(settings, stream), records, list);
    await task.collect({ records, next, rejected: keyless.concat(rejected), list: { recheck } });
    itemsBefore += items.length;
  }

  const isFirstCall = position.number === 1 && !trail;
  if (watermark && isFirstCall) pass.floor = higherOf(pass.floor, pass.mark);
  return { task, stream, list, position, page, summary };
}
