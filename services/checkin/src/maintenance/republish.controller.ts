import { countWaiting, publish, tokenRevoked, type NewEvent } from '@catraca/events';
import {
  Allow,
  busy,
  complaint,
  Database,
  idsOf,
  pause,
  Replies,
  Revocation,
  type Session,
} from '@catraca/platform';
import { Controller, Post, Query, type Type } from '@nestjs/common';
import { z } from 'zod';
import { RoomVersion } from '../campus/rooms/room.entity.js';
import { roomChanged } from '../campus/rooms/save-rooms.js';
import { Visit } from '../campus/visits/visit.entity.js';
import { refusalEvents, RefusedScan } from '../door/refusals/refused-scan.entity.js';
import { correctedEvent } from '../door/store-revisions.js';
import {
  AnnouncedClass,
  classChanged,
  closureChanged,
  meetingChanged,
} from '../timetable/announce.js';
import { Closure } from '../timetable/closures/closure.entity.js';
import { Meeting } from '../timetable/meetings/meeting.entity.js';

const ROWS_PER_TRANSACTION = 250;
/** Live events queue behind these, so the outbox is never filled faster than it drains. */
const MOST_UNSENT = 2000;
const DRAIN_DEADLINE_MS = 30_000;

/** Revocations first: until they arrive, a service that lost its data would accept revoked tokens. */
const PARTS = [
  'revocations',
  'rooms',
  'closures',
  'classes',
  'meetings',
  'visits',
  'refusals',
] as const;
type Part = (typeof PARTS)[number];

type Step = (
  session: Session,
  after: string,
  size: number,
) => Promise<{ ids: (string | number)[]; events: number }>;

function step<T extends { id: string | number }>(
  entity: Type<T>,
  toEvents: (rows: T[]) => NewEvent[],
): Step {
  return async (session, after, size) => {
    const rows = await session.select(entity, 'WHERE id > ? ORDER BY id LIMIT ?', [after, size]);
    const events = toEvents(rows);
    await publish(session, events);
    return { ids: idsOf<string | number>(rows), events: events.length };
  };
}

const STEPS: Record<Part, Step> = {
  revocations: step(Revocation, (rows) => rows.map(tokenRevoked)),
  rooms: step(RoomVersion, (rows) => rows.map(({ state }) => roomChanged(state))),
  closures: step(Closure, (rows) => rows.map(closureChanged)),
  classes: step(AnnouncedClass, (rows) => rows.map(classChanged)),
  meetings: step(Meeting, (rows) => rows.map(meetingChanged)),
  visits: step(Visit, (rows) => rows.map((visit) => correctedEvent(visit))),
  refusals: step(RefusedScan, refusalEvents),
};

/** Sorts before every uuid, and before every serial id. */
const START = '0';

/**
 * Publishes up to `limit` rows again, from `cursor` on. It takes no locks: a row that changes
 * meanwhile publishes its own event, with a higher version.
 */
async function republish(
  database: Database,
  cursor = `${PARTS[0]}_${START}`,
  limit = Infinity,
): Promise<Progress> {
  const sent = {
    revocations: 0,
    rooms: 0,
    closures: 0,
    classes: 0,
    meetings: 0,
    visits: 0,
    refusals: 0,
  };
  const [first, firstId = START] = cursor.split('_');
  let after = firstId;
  let left = limit;
  for (const part of PARTS.slice(PARTS.indexOf(first as Part))) {
    for (;;) {
      if (left === 0) return { ...sent, nextCursor: `${part}_${after}` };
      await awaitDrain(database);
      const size = Math.min(left, ROWS_PER_TRANSACTION);
      const { ids, events } = await database.transaction((session) =>
        STEPS[part](session, after, size),
      );
      sent[part] += events;
      left -= ids.length;
      after = ids.length < size ? START : String(ids.at(-1));
      if (ids.length < size) break;
    }
  }
  return { ...sent, nextCursor: null };
}

async function awaitDrain(database: Database): Promise<void> {
  const deadline = performance.now() + DRAIN_DEADLINE_MS;
  while ((await countWaiting(database, MOST_UNSENT + 1)) > MOST_UNSENT) {
    if (performance.now() > deadline) throw busy('overloaded');
    await pause(25);
  }
}

const CURSOR = new RegExp(`^(${PARTS.join('|')})_[\\da-f-]{1,36}$`);

const querySchema = z.strictObject({
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .optional()
    .describe('Stop after so many rows. All by default.'),
  cursor: z
    .string()
    .refine(
      (text) => CURSOR.test(text),
      complaint('republish_cursor', 'must be the nextCursor of an earlier call'),
    )
    .optional(),
});
type RepublishQuery = z.infer<typeof querySchema>;

const progressSchema = z
  .object({
    revocations: z.int(),
    rooms: z.int(),
    closures: z.int(),
    classes: z.int(),
    meetings: z.int(),
    visits: z.int(),
    refusals: z.int(),
    nextCursor: z.string().nullable(),
  })
  .meta({ id: 'Republished' });
type Progress = z.infer<typeof progressSchema>;

@Controller('republish')
export class RepublishController {
  constructor(private readonly database: Database) {}

  @Post()
  @Allow('admin')
  @Replies(
    200,
    'Publish revocations, rooms, the timetable, visits and refusals again',
    progressSchema,
  )
  republish(@Query({ schema: querySchema }) { cursor, limit }: RepublishQuery): Promise<Progress> {
    return republish(this.database, cursor, limit);
  }
}
