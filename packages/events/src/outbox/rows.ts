import { groupBy, takeBatch } from '@catraca/platform';
import type { Message } from '../cloud-event.js';
import type { OutboxRow } from '../tables.js';

/** A row costs the database more than its bytes do, as long as it fits in half an InnoDB page. */
const CHARACTERS_PER_ROW = 7000;
/** `publish` puts the subject before the data, which may have one too. */
const SUBJECT = /"subject":("(?:[^"\\]|\\.)*")/;

/** Messages of one topic share rows, in their order. Their payloads must be CloudEvents on one line. */
export function toRows(messages: Message[], createdAt: number): Omit<OutboxRow, 'id'>[] {
  const rows = [];
  for (const [topic, left] of groupBy(messages, (it) => it.topic)) {
    while (left[0]) {
      const { key } = left[0];
      const some = takeBatch(left, CHARACTERS_PER_ROW, (it) => it.payload.length);
      const payloads = some.map((it) => it.payload).join('\n');
      rows.push({ topic, key, payloads, events: some.length, createdAt, parkedBecause: null });
    }
  }
  return rows;
}

export function messagesIn({ topic, key, payloads, events }: Omit<OutboxRow, 'id'>): Message[] {
  if (events === 1) return [{ topic, key, payload: payloads }];
  return payloads.split('\n').map((line) => ({
    topic,
    key: JSON.parse(SUBJECT.exec(line)?.[1] ?? '""') as string,
    payload: line,
  }));
}
