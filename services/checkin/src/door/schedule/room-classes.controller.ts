import { buildingKey, worksIn } from '@catraca/events';
import {
  Allow,
  byId,
  Caller,
  clock,
  Database,
  groupBy,
  HOUR_MS,
  idsOf,
  isoTime,
  otherBuilding,
  pageSchema,
  Replies,
  textField,
  timeField,
  type Credential,
  type Page,
  type Session,
} from '@catraca/platform';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { z } from 'zod';
import { Room } from '../../campus/rooms/room.entity.js';
import { getOne } from '../../campus/rows.js';
import { Class } from '../../timetable/classes/class.entity.js';
import { readBookings } from '../../timetable/meetings/bookings.js';
import type { Booking } from '../../timetable/meetings/meeting.entity.js';

const LOOK_AHEAD_MS = 12 * HOUR_MS;

const shownSchema = z
  .object({ class: z.string(), className: z.string(), startsAt: timeField, endsAt: timeField })
  .nullable();

const roomClassesSchema = z
  .object({
    roomId: z.string(),
    timeZone: z.string(),
    now: shownSchema,
    next: shownSchema.describe('Within 12 hours.'),
  })
  .meta({ id: 'RoomClasses' });
type RoomClasses = z.infer<typeof roomClassesSchema>;

const querySchema = z.strictObject({ building: textField(200).optional() });

async function readClasses(
  session: Session,
  rooms: Pick<Room, 'id' | 'timeZone'>[],
): Promise<RoomClasses[]> {
  const now = clock.now();
  const found = await readBookings(session, idsOf(rooms), { start: now, end: now + LOOK_AHEAD_MS });
  const bookingsOf = groupBy(
    found.sort((a, b) => a.startsAt - b.startsAt),
    (it) => it.roomId,
  );
  const classIds = found.map((it) => it.classId);
  const classes = byId(await session.findBy(Class, 'id', classIds, ['id', 'code', 'name']));
  function show(booking: Booking | undefined): RoomClasses['now'] {
    const named = classes.get(booking?.classId ?? '');
    if (!booking || !named) return null;
    const [startsAt, endsAt] = [isoTime(booking.startsAt), isoTime(booking.endsAt)];
    return { class: named.code, className: named.name, startsAt, endsAt };
  }
  return rooms.map(({ id: roomId, timeZone }) => {
    const own = bookingsOf.get(roomId) ?? [];
    const current = own.findLast(({ startsAt }) => startsAt <= now);
    return {
      roomId,
      timeZone,
      now: show(current),
      next: show(own.find((it) => it.startsAt > now)),
    };
  });
}

/** For screens that anyone can see, so it names no student and no teacher. */
@Controller('rooms')
export class RoomClassesController {
  constructor(private readonly database: Database) {}

  @Get('classes')
  @Allow('staff', 'viewer')
  @Replies(
    200,
    'List the rooms with a class now or next, on one page',
    pageSchema(roomClassesSchema),
  )
  list(
    @Query({ schema: querySchema }) { building }: z.infer<typeof querySchema>,
    @Caller() caller: Credential,
  ): Promise<Page<RoomClasses>> {
    if (building && !worksIn(caller, building)) throw otherBuilding();
    return this.database.read(async (session) => {
      const rooms = (await session.select(Room, '', [], ['id', 'building', 'timeZone'])).filter(
        (it) =>
          worksIn(caller, it.building) &&
          buildingKey(it.building) === buildingKey(building ?? it.building),
      );
      const items = (await readClasses(session, rooms)).filter((it) => it.now ?? it.next);
      return { items, nextCursor: null };
    });
  }

  @Get(':id/classes')
  @Allow('staff', 'viewer', 'kiosk')
  @Replies(200, 'Read the class that is in a room now, and the next', roomClassesSchema)
  async read(@Param('id') id: string): Promise<RoomClasses> {
    const room = await getOne(this.database, Room, id, 'room');
    const [classes] = await this.database.read((session) => readClasses(session, [room]));
    return classes as RoomClasses;
  }
}
