import { OutboxRow, publish, type NewEvent } from '@catraca/events';
import { busy, pause, Revocation, type Database, type Session } from '@catraca/platform';
import type { Type } from '@nestjs/common';
import { RoomVersion } from '../campus/rooms/room.entity.js';
import { roomChanged } from '../campus/rooms/save-rooms.js';
import { idsOf } from '../campus/rows.js';
import { Visit } from '../campus/visits/visit.entity.js';
import { refusalEvents } from '../door/refusals/refusal-log.js';
import { RefusedScan } from '../door/refusals/refused-scan.entity.js';
import { correctedEvent } from '../door/visit-events.js';
import { tokenRevoked } from '../people/revoke.js';

const ROWS_PER_TRANSACTION = 250;
/** Live events queue behind these, so the outbox is never filled faster than it drains. */
const MOST_UNSENT = 2000;
const DRAIN_DEADLINE_MS = 30_000;

/** Revocations first: until they arrive, a service that lost its data would accept revoked tokens. */
export const PARTS = ['revocations', 'rooms', 'visits', 'refusals'] as const;
type Part = (typeof PARTS)[number];

export type Progress = Record<Part, number> & { nextCursor: string | null };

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
  visits: step(Visit, (rows) => rows.map((visit) => correctedEvent(visit))),
  refusals: step(RefusedScan, refusalEvents),
};

/** Sorts before every uuid, and before every serial id. */
const START = '0';

/**
 * Publishes up to `limit` rows again, from `cursor` on. It takes no locks: a row that changes
 * meanwhile publishes its own event, with a higher version.
 */
export async function republish(
  database: Database,
  cursor = `${PARTS[0]}_${START}`,
  limit = Infinity,
): Promise<Progress> {
  const sent = { revocations: 0, rooms: 0, visits: 0, refusals: 0 };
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
  const beyond = `WHERE parkedBecause IS NULL LIMIT 1 OFFSET ${MOST_UNSENT}`;
  while ((await database.read((it) => it.select(OutboxRow, beyond, [], ['id']))).length > 0) {
    if (performance.now() > deadline) throw busy('overloaded');
    await pause(25);
  }
}
