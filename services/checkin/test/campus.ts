import { WEEKDAYS } from '@catraca/events';
import { HOUR_MS } from '@catraca/platform';
import { RoomHistory } from '../src/door/timeline/room-history.js';
import { newFact } from '../src/door/scan.entities.js';
import { Timeline } from '../src/door/timeline/timeline.js';

export const HOUR = HOUR_MS;
export const MAX_STAY_MS = 12 * HOUR;
const MONDAY = Date.parse('2026-03-02T00:00Z');

/** Hours since the start of a Monday. */
export const at = (hours) => MONDAY + Math.round(hours * HOUR);
export const hoursOf = (time) => (time === null ? null : (time - MONDAY) / HOUR);
export const daily = (opens, closes) => [{ days: WEEKDAYS, opens, closes }];

export const roomState = (roomId, fields = {}) => ({
  roomId,
  timeZone: 'UTC',
  changedAt: new Date(at(0)).toISOString(),
  version: 1,
  ...fields,
});

/** Rooms A and B are always open; the library closes at 18:00. */
export const history = new RoomHistory(
  [roomState('A'), roomState('B'), roomState('library', { openingHours: daily('08:00', '18:00') })],
  MAX_STAY_MS,
);

export const fact = (direction, roomId, hours, source = 'offline') =>
  newFact({ studentId: 's', credentialId: 'c', direction, roomId, source, scannedAt: at(hours) });

/** One student's facts and visits, kept as the database keeps them. */
export class StudentLog {
  facts = [];
  stored = new Map();

  constructor(readonly now = at(100)) {}

  get visits() {
    return [...this.stored.values()]
      .filter(({ voided }) => !voided)
      .sort((a, b) => a.checkedInAt - b.checkedInAt || a.checkedOutAt - b.checkedOutAt);
  }

  get shown() {
    return this.visits.map((it) => [
      it.roomId,
      hoursOf(it.checkedInAt),
      hoursOf(it.checkedOutAt),
      it.closedBy,
    ]);
  }

  timeline() {
    return new Timeline(
      { studentId: 's', facts: this.facts, visits: this.visits },
      history,
      this.now,
    );
  }

  store({ revisions }) {
    for (const { after } of revisions) this.stored.set(after.id, after);
    return this;
  }

  add(...facts) {
    this.facts.push(...facts);
    return this.store(this.timeline().derive());
  }
}
