import {
  complaint,
  cursorField,
  DAY_MS,
  idField,
  isoTime,
  pageQuerySchema,
  textField,
  timeField,
} from '@catraca/platform';
import { z } from 'zod';
import type { Closure } from './closure.entity.js';

const LONGEST_CLOSURE_DAYS = 731;

export const dateField = z.iso
  .date()
  .regex(/^20/, complaint('meeting_year', 'must be in the years 2000 to 2099'));

export const newClosureSchema = z
  .strictObject({
    from: dateField.describe("On each room's own calendar."),
    to: dateField.describe('Included.'),
    reason: textField(200),
    building: textField(200).nullish(),
    roomId: idField.nullish().describe('With neither this nor building, the whole campus.'),
  })
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: complaint('dates_backwards', 'must not be before from'),
  })
  .refine(({ from, to }) => !(Date.parse(to) - Date.parse(from) >= LONGEST_CLOSURE_DAYS * DAY_MS), {
    path: ['to'],
    error: complaint('closure_too_long', 'must be within two years of the first day'),
  })
  .refine(({ building, roomId }) => !building || !roomId, {
    path: ['roomId'],
    error: complaint('room_or_building', 'must not be given together with a building'),
  })
  .meta({ id: 'NewClosure' });
export type NewClosure = z.infer<typeof newClosureSchema>;

export const closureQuerySchema = pageQuerySchema.extend({
  from: dateField.optional().describe('Only those that last until this day or later.'),
  to: dateField.optional().describe('Only those that have begun by this day.'),
  cursor: cursorField(/^[\d-]{10}_[\da-f-]{36}$/),
});
export type ClosureQuery = z.infer<typeof closureQuerySchema>;

export const closureSchema = z
  .object({
    id: z.string(),
    from: z.iso.date(),
    to: z.iso.date(),
    reason: z.string(),
    building: z.string().nullable(),
    roomId: z.string().nullable(),
    room: z.string().nullable().describe("The room's code."),
    createdAt: timeField,
  })
  .meta({ id: 'Closure' });
export type ClosureView = z.infer<typeof closureSchema>;

export const addedClosureSchema = z
  .object({ ...closureSchema.shape, cancelledMeetings: z.int() })
  .meta({ id: 'AddedClosure' });
export type AddedClosure = z.infer<typeof addedClosureSchema>;

export function presentClosure(closure: Closure, room: string | null = null): ClosureView {
  const { id, firstDay: from, lastDay: to, reason, building, roomId } = closure;
  return { id, from, to, reason, building, roomId, room, createdAt: isoTime(closure.createdAt) };
}
