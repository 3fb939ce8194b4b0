import { clock, isoTime, newId, type Session, type Trace } from '@catraca/platform';
import { CATALOG, type EventData, type EventType } from '../catalog.js';
import { LONGEST_SUBJECT } from '../cloud-event.js';
import { OutboxRow } from '../tables.js';
import { toRows } from './rows.js';

export const OUTBOX_CHANNEL = 'outbox';

export type NewEvent = {
  [Type in EventType]: {
    type: Type;
    /** The aggregate's id. */
    subject: string;
    /** From `nextEventTime`. */
    time: number;
    data: EventData<Type>;
    /** The session's by default. */
    trace?: Trace;
  };
}[EventType];

/**
 * An aggregate's event times strictly increase, whatever the clocks do, because consumers tell events
 * apart by aggregate, type and time. Keep the result on the aggregate's row for the next call.
 */
export function nextEventTime(previous: number, now: number = clock.now()): number {
  return Math.max(now, previous + 1);
}

/** Writes events in the transaction of the change that they describe. */
export async function publish(session: Session, events: NewEvent[]): Promise<void> {
  if (events.length === 0) return;
  if (events.some(({ subject }) => subject.length > LONGEST_SUBJECT)) {
    throw new Error(`An event's subject is over ${LONGEST_SUBJECT} characters.`);
  }
  const messages = events.map(({ type, subject, time, data, trace = session.trace }) => ({
    topic: CATALOG[type].topic,
    key: subject,
    payload: JSON.stringify({
      traceparent: trace,
      specversion: '1.0',
      id: newId(),
      source: `/catraca/${session.service}`,
      type,
      subject,
      time: isoTime(time),
      datacontenttype: 'application/json',
      data,
    }),
  }));
  await session.insert(OutboxRow, toRows(messages, clock.now()));
  session.notifications.add(OUTBOX_CHANNEL);
}
