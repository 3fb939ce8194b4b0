import { hash } from 'node:crypto';
import { clock, idsOf, requestScrub, type Platform, type Session } from '@catraca/platform';
import { z } from 'zod';
import { MAX_EVENT_BYTES, type CloudEvent, type Message } from '../cloud-event.js';
import { DeadLetter } from '../tables.js';
import { tombstoner } from '../tombstones.js';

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

const PAGE_SIZE = 200;

const rosterEventSchema = z.object({ data: z.object({ matricula: z.string() }) });

function matriculaIn(payload: string): string {
  try {
    return rosterEventSchema.parse(JSON.parse(payload)).data.matricula;
  } catch {
    return '';
  }
}

/** Deletes the dead letters about erased students. Their visits are sent again, without the student. */
export async function forgetDeadLetters(
  session: Session,
  events: CloudEvent<'StudentErased'>[],
  platform: Platform,
): Promise<void> {
  const erasures = events.map(({ data }) => data).filter(({ lifted }) => !lifted);
  const tombstones = new Set(erasures.flatMap((erasure) => erasure.tombstones));
  const tombstoneOf = tombstoner(platform);
  const isTheirs = ({ key, payload }: DeadLetter): boolean =>
    erasures.some(({ studentId }) => payload.includes(studentId)) ||
    tombstones.has(tombstoneOf('entry', key)) ||
    tombstones.has(tombstoneOf('matricula', matriculaIn(payload)));

  const page = `WHERE id > ? ORDER BY id LIMIT ${PAGE_SIZE}`;
  for (let after: string | undefined = ''; after !== undefined;) {
    const letters: DeadLetter[] = await session.select(DeadLetter, page, [after]);
    const theirs = idsOf(letters.filter(isTheirs));
    await session.delete(DeadLetter, theirs);
    if (theirs.length > 0) await requestScrub(session);
    after = letters.at(-1)?.id;
  }
}
