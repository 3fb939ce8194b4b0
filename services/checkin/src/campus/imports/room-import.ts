import { openingHoursSchema } from '@catraca/events';
import type { Session } from '@catraca/platform';
import { z } from 'zod';
import { RoomClosing } from '../rooms/room-closings.js';
import { Room } from '../rooms/room.entity.js';
import { newRoomSchema, type NewRoom } from '../rooms/room.schemas.js';
import { newRoom, saveRooms } from '../rooms/save-rooms.js';
import { booleanCell, cell, identifierCell, wholeNumberCell } from './cells.js';
import { readHours } from './hours-text.js';
import type { Allowed, Entry, ImportKind, Recognition } from './import-kind.js';
import { readRoomType } from './room-type.js';
import { findUnderBareDigits } from './spellings.js';

const STORED = { entity: Room, key: 'code' } as const;

const field = newRoomSchema.shape;
const minutesCell = wholeNumberCell.pipe(field.typicalStayMinutes.unwrap());
const cells = z.object({
  code: identifierCell.pipe(field.code),
  capacity: wholeNumberCell.pipe(field.capacity),
  type: cell(readRoomType, 'must be classroom, laboratory, auditorium or study room').optional(),
  building: field.building,
  timeZone: field.timeZone,
  openingHours: cell(
    readHours,
    'must be in 24-hour times, like "mon-fri 08:00-22:00; sat 08:00-12:00"',
  )
    .pipe(openingHoursSchema)
    .optional(),
  closed: booleanCell.optional(),
  doorCodeRequired: booleanCell.optional(),
  seatHoldMinutes: minutesCell.optional(),
  typicalStayMinutes: minutesCell.optional(),
});

/** Only a number's format counts: as text, rooms `1.01` and `101` may well be two. */
async function recognise(
  session: Session,
  entries: Entry<Room>[],
): Promise<Map<Entry<Room>, Recognition>> {
  const formatted = entries.filter(({ bare }) => bare?.code);
  const found = [...(await findUnderBareDigits(session, STORED, formatted))];
  return new Map(found.flatMap(([entry, room]) => (room ? [[entry, { key: room.code }]] : [])));
}

async function guard(
  session: Session,
  rooms: Room[],
): Promise<(before: Room, entry: Entry<Room>) => Allowed<Room>> {
  const closings = await session.findBy(
    RoomClosing,
    'id',
    rooms.map(({ id }) => id),
  );
  const closedByStaff = new Set(closings.filter((it) => it.closed).map(({ id }) => id));
  return (before, { fields }) =>
    fields.closed === false && closedByStaff.has(before.id)
      ? {
          fields: { ...fields, closed: true },
          overruled: ['closed: was closed by staff, and stays closed'],
        }
      : { fields, overruled: [] };
}

export function roomImport(campusZone: string): ImportKind<Room> {
  return {
    ...STORED,
    identifiers: [],
    cells,
    nameOf: ({ code, building }) => (building ? `${code} (${building})` : code),
    recognise,
    guard,
    create: (fields) => newRoom(fields as NewRoom, campusZone),
    save: saveRooms,
  };
}
