import { CLASS_ACCESS, openingHoursSchema } from '@catraca/events';
import { isoTime, pageQuerySchema, textField, timeField, timeZoneField } from '@catraca/platform';
import { z } from 'zod';
import { ROOM_TYPES, type Room } from './room.entity.js';

const minutesField = z.int().min(1).max(1440);

const fields = z.strictObject({
  code: textField(64),
  capacity: z.int().min(1).max(100_000),
  type: z.enum(ROOM_TYPES),
  building: textField(200).nullable(),
  timeZone: timeZoneField,
  openingHours: openingHoursSchema.nullable().describe('Null means always open.'),
  closed: z.boolean().describe('It admits nobody, and evicts nobody.'),
  doorCodeRequired: z
    .boolean()
    .describe("A student's own token gets in only with the code at the door."),
  seatHoldMinutes: minutesField
    .nullable()
    .describe(
      "How long after someone's last scan a full room may give their seat away. Null is never.",
    ),
  typicalStayMinutes: minutesField.describe(
    'How long after its last scan a visit with no check-out counts in reports.',
  ),
  classAccess: z
    .enum(CLASS_ACCESS)
    .describe('Who may enter while a class meets. enrolled_first keeps a seat for each student.'),
});

export const newRoomSchema = fields
  .partial()
  .required({ code: true, capacity: true })
  .meta({ id: 'NewRoom' });
export type NewRoom = z.infer<typeof newRoomSchema>;

export const roomChangesSchema = fields.partial().meta({ id: 'RoomChanges' });
export type RoomChanges = z.infer<typeof roomChangesSchema>;

export const roomQuerySchema = pageQuerySchema.extend({ code: fields.shape.code.optional() });
export type RoomQuery = z.infer<typeof roomQuerySchema>;

export const roomSchema = z
  .object({
    id: z.string(),
    ...fields.shape,
    occupancy: z.int(),
    createdAt: timeField,
    updatedAt: timeField,
    version: z.int(),
  })
  .meta({ id: 'Room' });
export type RoomView = z.infer<typeof roomSchema>;

export function presentRoom({ rescheduledAt, ...room }: Room): RoomView {
  return { ...room, createdAt: isoTime(room.createdAt), updatedAt: isoTime(room.updatedAt) };
}
