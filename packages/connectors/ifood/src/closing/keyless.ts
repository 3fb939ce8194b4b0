import { canonicalJson, naturalId } from '@catraca/connector-kit';
import { dateOf, type Range } from '../dates.js';
import { covers, oneDay, widened } from '../ranges.js';
import { natureOfEvent, objectAt, saleOfEvent, type Entry } from '../records.js';
import type { ShopTask } from '../settings.js';
import type { Keyless } from './moved.js';

/** How far from the days of a job an event may have moved, or may be from its sale. */
const EVENT_REACH_DAYS = 31;

export type StoredEvent = Keyless & { sale?: string };

export async function storedAnticipations({ memory }: ShopTask): Promise<Keyless[]> {
  const all: Keyless[] = [];
  for await (const { key, data, isSeen } of memory.allRecords<Entry>('anticipation')) {
    const { originalPaymentAmount, anticipatedPaymentAmount } = data.cents;
    all.push({
      key,
      date: data.date,
      isSeen,
      identity: String(originalPaymentAmount ?? anticipatedPaymentAmount),
      likeness: dateOf(data.originalPaymentDate) ?? undefined,
    });
  }
  return all;
}

/** An event about nothing in particular, such as a monthly fee, is expected to have lookalikes. */
function traitsOf(event: Entry): Pick<Keyless, 'identity' | 'likeness'> {
  const nature = natureOfEvent(event);
  return (event.id ?? objectAt(event, 'reference').id)
    ? { identity: naturalId(nature) }
    : { likeness: naturalId(nature, canonicalJson(event.cents)) };
}

/** The shop's events in and around a span. Only those on the days `read` can have been seen. */
export async function storedEvents(
  { stored, memory, account }: ShopTask,
  span: Range,
  read: Range[],
): Promise<StoredEvent[]> {
  const all: StoredEvent[] = [];
  const near = read.map((range) => widened(range, 1));
  const query = { account: account.id, ...widened(span, EVENT_REACH_DAYS) };
  for await (const page of stored.scan<Entry>('event', query)) {
    const asked = page.filter(({ data }) => !data.date || covers(near, oneDay(data.date)));
    const found = await memory.records(
      'event',
      asked.map(({ key }) => key),
    );
    const seen = new Set(found.filter(({ isSeen }) => isSeen).map(({ key }) => key));
    for (const { key, data } of page) {
      const sale = saleOfEvent(data);
      all.push({ key, date: data.date, isSeen: seen.has(key), sale, ...traitsOf(data) });
    }
  }
  return all;
}
