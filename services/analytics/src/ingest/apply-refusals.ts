import type { Handler } from '@catraca/events';
import { utcDay } from '../rollups/calendar.js';
import { markStale } from '../rollups/stale-days.js';
import { LACK_OF_SEATS, Refusal } from '../facts/entities.js';

export const applyRefusals: Handler<'CheckInRefused'> = async (session, events) => {
  const refusals = events.map(({ data: { refusalId, roomId, reason, refusedAt } }) => ({
    id: refusalId,
    roomId,
    reason,
    refusedAt: Date.parse(refusedAt),
  }));
  const fresh = await session.insertMissing(Refusal, refusals);
  const days = fresh.flatMap(({ roomId, reason, refusedAt }) =>
    roomId && reason === LACK_OF_SEATS ? { roomId, day: utcDay(refusedAt) } : [],
  );
  await markStale(session, days);
};
