import { WEEKDAYS } from '@catraca/events';
import { complaint, cursorField, idField, textField } from '@catraca/platform';
import { z } from 'zod';

const date = z.iso.date(complaint('not_an_iso_date', 'must be a date such as 2026-03-31'));

export const rangeQuerySchema = z.strictObject({
  from: date
    .optional()
    .describe("On each room's own calendar. By default, 30 days that end with to."),
  to: date.optional().describe('Included. By default, today.'),
  format: z
    .enum(['json', 'csv', 'xlsx'])
    .default('json')
    .describe('A file holds every row, in one reply.'),
  limit: z.coerce.number().int().min(1).max(1000).default(1000),
  cursor: cursorField(/^\d{1,6}$/),
});
export type RangeQuery = z.infer<typeof rangeQuerySchema>;

export const scopeQuerySchema = rangeQuerySchema.extend({
  roomId: idField.optional(),
  building: textField(200).optional(),
  type: textField(32).toUpperCase().optional(),
});
export type ScopeQuery = z.infer<typeof scopeQuerySchema>;

export const utilisationQuerySchema = scopeQuerySchema.extend({
  by: z.enum(['room', 'building', 'type']).default('room'),
  sort: z.enum(['name', 'underused', 'oversubscribed']).default('name'),
});
export type UtilisationQuery = z.infer<typeof utilisationQuerySchema>;

export const timelineQuerySchema = scopeQuerySchema.extend({
  interval: z.enum(['day', 'week', 'month']).default('day'),
});
export type TimelineQuery = z.infer<typeof timelineQuerySchema>;

const ratio = z.number().nullable();

export const attendanceSchema = z.object({
  visits: z.int().describe('Those that began in the range.'),
  autoClosedVisits: z.int().describe('Of the visits, those whose check-out was forgotten.'),
  averageDwellMinutes: z.number().nullable().describe('Without open and estimated visits.'),
  seatHours: z.number().describe('The time that fell in the range, of visits that have ended.'),
  estimatedSeatHours: z.number().describe('Of seatHours, those of visits whose end is a guess.'),
  autoClosedSeatHours: z.number().describe('Of those, the hours of auto-closed visits.'),
});
export type Attendance = z.infer<typeof attendanceSchema>;

export const usageSchema = z
  .object({
    ...attendanceSchema.shape,
    students: z.int().describe('Different students among the visits.'),
    anonymousVisits: z.int().describe('Of the visits, those unlinked by erasure or retention.'),
    peak: z.int().describe('The most people in at once.'),
    refusals: z.int().describe('For lack of seats.'),
    openHours: z.number(),
    usedHours: z.number().describe('Opening hours with anybody in.'),
    fullHours: z.number().describe('Opening hours with no seat free.'),
    frequency: ratio.describe('usedHours over openHours.'),
    occupancy: ratio.describe('The share of seats taken during usedHours.'),
    utilisation: ratio.describe('frequency times occupancy.'),
    estimatedUtilisation: ratio.describe(
      'The part of utilisation that comes from estimated visits.',
    ),
  })
  .meta({ id: 'Usage' });
export type Usage = z.infer<typeof usageSchema>;

const roomLabel = {
  roomId: z.string(),
  code: z.string(),
  building: z.string().nullable(),
  type: z.string(),
};

export const utilisationRowSchema = z
  .object({ ...roomLabel, rooms: z.int(), capacity: z.int().describe('Now.') })
  .partial({ roomId: true, code: true, building: true, type: true })
  .extend(usageSchema.shape);
export type UtilisationRow = z.infer<typeof utilisationRowSchema>;

export const timelineRowSchema = z.object({ date: z.iso.date(), ...usageSchema.shape });

const hourly = {
  hour: z.int(),
  visits: z.int(),
  seatHours: z.number(),
  estimatedSeatHours: z.number(),
};

export const hourRowSchema = z.object({ date: z.iso.date(), ...hourly });
export type HourRow = z.infer<typeof hourRowSchema>;

export const heatmapCellSchema = z.object({
  weekday: z.enum(WEEKDAYS),
  ...hourly,
  averagePeople: ratio,
});

export const studentRowSchema = z.object({ ...roomLabel, ...attendanceSchema.shape });

export function reportSchema(row: z.ZodObject, total?: z.ZodObject): z.ZodType {
  const page = { items: z.array(row), nextCursor: z.string().nullable() };
  return z.object({ from: z.iso.date(), to: z.iso.date(), ...(total && { total }), ...page });
}
