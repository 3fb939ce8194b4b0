import type { TopicEvent } from '../history.js';
import { differences } from './tools.js';

/** Delivery is at least once, so a message may repeat. It must then be the same, id and all. */
export function eventsOnce(
  events: TopicEvent[],
  typePrefix: string,
  expected: { key: string }[],
  stateOf: (event: TopicEvent) => { key: string } & Record<string, unknown>,
): Iterable<string> {
  const own = events.filter(({ type }) => type.startsWith(typePrefix));
  const distinct = new Map(own.map((event) => [JSON.stringify(event), stateOf(event)]));
  return differences('event', expected, [...distinct.values()], ({ key }) => key);
}
