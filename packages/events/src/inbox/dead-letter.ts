import { hash } from 'node:crypto';
import { clock } from '@catraca/platform';
import { MAX_EVENT_BYTES, type Message } from '../cloud-event.js';
import type { DeadLetter } from '../tables.js';

const MAX_TEXT_LENGTH = 1000;

/** Cuts the texts so that any dead letter can be stored. A payload that is cut was too large anyway. */
export function toDeadLetter({ topic, key, payload }: Message, error: unknown): DeadLetter {
  const kept = payload.slice(0, MAX_EVENT_BYTES + 1).toWellFormed();
  return {
    id: hash('sha256', `${topic}\n${kept}`).slice(0, 32),
    topic,
    key: key.slice(0, MAX_TEXT_LENGTH).toWellFormed(),
    payload: kept,
    cause: (error instanceof Error ? error.message : String(error)).slice(0, MAX_TEXT_LENGTH),
    failedAt: clock.now(),
  };
}
