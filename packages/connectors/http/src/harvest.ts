import { fail, type NewRecord } from '@catraca/connector-kit';
import { Glance } from './glance.js';
import { childTasks, labelOf, recheckOf, valuesOf, type List } from './list.js';
import type { Page } from './page.js';
import type { Position } from './position.js';
import type { HttpTask, Stream } from './settings.js';
import { childrenOf, cursorFieldOf, describeKey, keyReader } from './streams.js';
import { hasChangedSince, higherOf, highestMark, isRising, type Marks } from './watermark.js';

export type Harvester = Pick<HttpTask, 'settings' | 'account' | 'job' | 'collect'>;

export interface Harvest {
  glance: Glance;
  marks: Marks;
}

/** Hands a page's items over as records, a few at a time, with the tasks that read their children. */
export async function harvest(
  task: Harvester,
  { stream, list, position }: { stream: Stream; list: List; position: Position },
  page: Page,
  before: Marks,
): Promise<Harvest> {
  const { name: kind, watermark } = stream;
  const keyOf = keyReader(stream, valuesOf(task, list));
  const children = childrenOf(task.settings, stream);
  const recheck = recheckOf(task.settings, list);
  const glance = new Glance(position.trail, cursorFieldOf(stream));
  const marks = { ...before };
  let itemsBefore = position.itemsBefore;

  for await (const items of page.batches()) {
    const keys = items.map(keyOf);
    const isFirstBatch = itemsBefore === position.itemsBefore;
    if (isFirstBatch && keys.length > 0 && keys.every((it) => it === undefined)) {
      throw fail(`No item has text or a number at ${describeKey(stream)}`);
    }
    glance.add(keys, items);
    if (watermark) {
      const isReadAgain = position.trail?.check !== undefined;
      marks.isUnsettled ||= !isReadAgain && !isRising(watermark, items, marks.mark);
      marks.mark = highestMark(watermark, marks.mark, items);
    }

    const records = keys.flatMap((key, index): NewRecord | [] => {
      const data = items[index];
      const wasJustEdited = watermark && hasChangedSince(watermark, data, task.job.createdAt);
      return key === undefined ? [] : { kind, key, data, wasJustEdited };
    });
    const keyless = keys.flatMap((key, index) => {
      if (key !== undefined) return [];
      const label = labelOf(list, `item ${itemsBefore + index + 1}`);
      return { label, cause: `It has no ${describeKey(stream)}` };
    });
    const { next, rejected } = childTasks(children, records, list);
    await task.collect({ records, next, rejected: [...keyless, ...rejected], list: { recheck } });
    itemsBefore += items.length;
  }

  const isFirstCall = position.number === 1 && !position.trail;
  if (isFirstCall) marks.floor = higherOf(marks.floor, marks.mark);
  return { glance, marks };
}
