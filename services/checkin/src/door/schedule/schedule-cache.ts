import { HOUR_MS, type Session } from '@catraca/platform';
import { LRUCache } from 'lru-cache';
import type { Room } from '../../campus/rooms/room.entity.js';
import { readSchedules } from './read-schedules.js';
import { NO_SCHEDULE, type RoomSchedule } from './room-schedule.js';

export const SCHEDULE_KEPT_MS = HOUR_MS;
const MOST_ROOMS = 20_000;

type ScheduledRoom = Pick<Room, 'id' | 'building' | 'timeZone' | 'rescheduledAt'>;

interface Entry extends ScheduledRoom {
  readAt: number;
  schedule: RoomSchedule;
}

/**
 * Each room's timetable for the coming hour. Whatever changes that also changes the room's
 * `rescheduledAt`, under its lock, so the row that a batch locks anyway confirms what is kept here.
 */
export class ScheduleCache {
  private readonly entries = new LRUCache<string, Entry>({ max: MOST_ROOMS });

  /** By room id. It asks the database only about rooms whose entry is missing or out of date. */
  async read(
    session: Session,
    rooms: ScheduledRoom[],
    now: number,
  ): Promise<Map<string, RoomSchedule>> {
    const known = new Map<string, RoomSchedule>();
    const unknown: ScheduledRoom[] = [];
    for (const room of rooms) {
      const entry = this.entries.get(room.id);
      if (entry && isCurrent(entry, room, now)) known.set(room.id, entry.schedule);
      else unknown.push(room);
    }
    const read = await readSchedules(session, unknown, { start: now, end: now + SCHEDULE_KEPT_MS });
    for (const { id, building, timeZone, rescheduledAt } of unknown) {
      const schedule = read.get(id) ?? NO_SCHEDULE;
      this.entries.set(id, { id, building, timeZone, rescheduledAt, readAt: now, schedule });
      known.set(id, schedule);
    }
    return known;
  }
}

function isCurrent(entry: Entry, room: ScheduledRoom, now: number): boolean {
  return (
    entry.rescheduledAt === room.rescheduledAt &&
    entry.building === room.building &&
    entry.timeZone === room.timeZone &&
    entry.readAt <= now &&
    now < entry.readAt + SCHEDULE_KEPT_MS
  );
}
