import type { History } from '../history.js';
import { SEAT_HOLD_MS } from './forgotten.js';
import {
  possiblyHeld,
  timesByStudent,
  storedSpan,
  surelyHeld,
  visitsBySource,
} from './visit-times.js';
import { busiest, timeOf } from './tools.js';

export function* noAdmissionToAFullRoom(history: History): Iterable<string> {
  const timeline = timesByStudent(history).flat();
  for (const { id, capacity } of history.rooms) {
    const own = timeline.filter(({ visit }) => visit.roomId === id);
    const stored = history.tables.visits.filter(({ roomId }) => roomId === id);
    const views = {
      'as clients were told': own.map(surelyHeld),
      'by the stored times': stored.map(storedSpan),
    };
    for (const [view, spans] of Object.entries(views)) {
      const { count, at } = busiest(spans);
      if (count > capacity)
        yield `room ${id} of ${capacity} held ${count} at ${timeOf(at)}, ${view}`;
    }
    const open = stored.filter(({ checkedOutAt }) => checkedOutAt === null).length;
    const counter = history.tables.seatCounters.find(({ roomId }) => roomId === id)?.occupancy;
    if (counter !== open)
      yield `room ${id} counts ${counter} seats taken, and has ${open} open visits`;
  }
}

export function* noStudentInTwoRooms(history: History): Iterable<string> {
  for (const timeline of timesByStudent(history)) {
    for (const [index, { visit, closed }] of timeline.entries()) {
      const next = timeline[index + 1];
      if (!next) continue;
      const both = `student ${visit.studentId} had visits ${visit.id} and ${next.visit.id} at once`;
      if (storedSpan(visit).to > next.visit.checkedInAt) yield `${both}, by the stored times`;
      else if (closed.from > next.opened.to) yield `${both}, as clients were told`;
    }
  }
}

export function* noRefusalOfAFreeSeat(history: History): Iterable<string> {
  const timeline = timesByStudent(history).flat();
  const { uploaded } = visitsBySource(history);
  for (const { id, capacity } of history.rooms) {
    const own = timeline.filter(({ visit }) => visit.roomId === id);
    // Once its hold has passed, a seat is the newcomer's.
    const held = uploaded
      .filter(({ roomId }) => roomId === id)
      .map(storedSpan)
      .map(({ from, to }) => ({ from, to: Math.min(to, from + SEAT_HOLD_MS) }));
    for (const { key, studentId, attempts } of history.scans.filter(
      ({ roomId }) => roomId === id,
    )) {
      for (const { reason, sentAt, endedAt } of attempts) {
        if (reason !== 'capacity_exceeded') continue;
        const others = own
          .filter(({ visit }) => visit.studentId !== studentId)
          .map(possiblyHeld)
          .concat(held)
          .map(({ from, to }) => ({ from: Math.max(from, sentAt), to: Math.min(to, endedAt) }));
        const { count } = busiest(others);
        if (count < capacity) {
          yield `${key} was refused at ${timeOf(endedAt)}, when room ${id} of ${capacity} held at most ${count}`;
        }
      }
    }
  }
}
