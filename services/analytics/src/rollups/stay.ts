import { isAutomaticClosing } from '@catraca/events';
import { MINUTE_MS } from '@catraca/platform';
import type { Room, Visit } from '../facts/entities.js';

export type StoredStay = Pick<
  Visit,
  'checkedInAt' | 'lastSeenAt' | 'checkedOutAt' | 'closedBy' | 'studentId'
>;

/** A visit as reports count it. */
export interface Stay {
  studentId: string | null;
  start: number;
  /** Null while the visit is open. */
  end: number | null;
  isAutoClosed: boolean;
  /** Nobody saw the student leave, so `end` is a guess. */
  isEstimated: boolean;
}

/**
 * With no check-out, a visit counts for the room's typical stay after its last scan, and never past its
 * own end. A scan into another room within that time is taken as the moment of leaving.
 */
export function stayOf(visit: StoredStay, room: Pick<Room, 'typicalStayMinutes'>): Stay {
  const { studentId, checkedInAt: start, checkedOutAt, closedBy } = visit;
  const typicalEnd =
    Math.max(start, visit.lastSeenAt ?? start) + room.typicalStayMinutes * MINUTE_MS;
  const isAutoClosed = isAutomaticClosing(closedBy);
  const isEstimated = isAutoClosed || (closedBy === 'move' && (checkedOutAt ?? start) > typicalEnd);
  const end =
    isEstimated && checkedOutAt !== null ? Math.min(checkedOutAt, typicalEnd) : checkedOutAt;
  return { studentId, start, end, isAutoClosed, isEstimated };
}
