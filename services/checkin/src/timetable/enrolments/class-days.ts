import { instantOf } from '@catraca/events';
import { byId, chunks, placeholders, type Session } from '@catraca/platform';
import { Room } from '../../campus/rooms/room.entity.js';
import { Booking } from '../meetings/meeting.entity.js';
import type { Period } from './decide.js';

const CLASSES_PER_READ = 500;

/** Midnights, as if in UTC. `until` is excluded. */
export interface Days {
  from?: number | null;
  until?: number | null;
}

export const hasDates = ({ from, until }: Days): boolean => Boolean(from ?? until);

/** Reads an enrolment's days on the calendar of its class's room, or else of the campus. */
export class ClassDays {
  private readonly zones = new Map<string, string>();
  private readonly instants = new Map<string, number>();

  constructor(private readonly campusZone: string) {}

  async load(session: Session, classIds: string[]): Promise<this> {
    const reads = chunks([...new Set(classIds)], CLASSES_PER_READ).map((some) =>
      session.query<{ classId: string; roomId: string }>(
        `SELECT classId, MIN(roomId) AS roomId FROM ${session.table(Booking)} ` +
          `WHERE classId IN ${placeholders(some.length)} GROUP BY classId`,
        some,
      ),
    );
    const places = (await Promise.all(reads)).flat();
    const roomIds = places.map((it) => it.roomId);
    const rooms = byId(await session.findBy(Room, 'id', roomIds, ['id', 'timeZone']));
    for (const { classId, roomId } of places)
      this.zones.set(classId, rooms.get(roomId)?.timeZone ?? this.campusZone);
    return this;
  }

  zoneOf(classId: string): string {
    return this.zones.get(classId) ?? this.campusZone;
  }

  periodOf(classId: string, { from, until }: Days): Period {
    const zone = this.zoneOf(classId);
    const instant = (midnight: number): number => {
      const key = `${zone} ${midnight}`;
      const known = this.instants.get(key) ?? instantOf(midnight, zone);
      this.instants.set(key, known);
      return known;
    };
    return { startsAt: from ? instant(from) : null, endsAt: until ? instant(until) : null };
  }
}
