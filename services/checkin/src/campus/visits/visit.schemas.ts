import { CLOSING_CAUSES, VISIT_FLAGS } from '@catraca/events';
import {
  complaint,
  cursorField,
  idField,
  isoTime,
  pageQuerySchema,
  TABLE_FORMATS,
  timeField,
} from '@catraca/platform';
import { z } from 'zod';
import { lastSeenAt } from './lifecycle.js';
import type { Visit } from './visit.entity.js';

const NO_ZONE = complaint(
  'time_needs_zone',
  'must be a time with its zone, such as 2026-03-02T09:00:00-03:00',
);

/** A time without a zone could be any of several moments, so it is refused. */
export const momentField = z.iso
  .datetime({ offset: true, error: (issue) => (issue.input === undefined ? undefined : NO_ZONE) })
  .transform((text) => Date.parse(text));

export const visitStateSchema = z.object({
  roomId: z.string(),
  checkedInAt: timeField,
  checkedOutAt: timeField.nullable(),
  closedBy: z.enum(CLOSING_CAUSES).nullable(),
  flags: z.array(z.enum(VISIT_FLAGS)),
  voided: z.boolean(),
  version: z.int(),
});
export type VisitState = z.infer<typeof visitStateSchema>;

export const visitSchema = z
  .object({
    id: z.string(),
    studentId: z.string().nullable(),
    ...visitStateSchema.shape,
    lastSeenAt: timeField.describe('The last scan into the room.'),
  })
  .meta({ id: 'Visit' });
export type VisitView = z.infer<typeof visitSchema>;

export function visitState(visit: Visit): VisitState {
  const { roomId, closedBy, flags, voided, version } = visit;
  const checkedInAt = isoTime(visit.checkedInAt);
  const checkedOutAt = isoTime(visit.checkedOutAt);
  return { roomId, checkedInAt, checkedOutAt, closedBy, flags, voided, version };
}

export function presentVisit(visit: Visit): VisitView {
  const { id, studentId } = visit;
  return { id, studentId, ...visitState(visit), lastSeenAt: isoTime(lastSeenAt(visit)) };
}

export const historyCursorOf = (visit: Visit): string => `${visit.checkedInAt}_${visit.id}`;

export const historyQuerySchema = pageQuerySchema.extend({
  cursor: cursorField(/^\d{1,15}_[\da-f-]{36}$/),
});

export const boundField = z.union([momentField, z.iso.date()], {
  error: complaint(
    'date_or_time_needed',
    'must be a date, or a time with its zone, such as 2026-03-02T09:00:00-03:00',
  ),
});

export const visitQuerySchema = pageQuerySchema.extend({
  roomId: idField.optional(),
  studentId: idField.optional(),
  from: boundField
    .optional()
    .describe("A time, or a date on the room's calendar, or else the campus's."),
  to: boundField.optional().describe('Included. The same time as from asks about one moment.'),
  format: z
    .enum(['json', ...TABLE_FORMATS])
    .default('json')
    .describe('A file holds every row, in one reply.'),
  cursor: cursorField(/^\d{1,15}_[\da-f-]{36}_[\da-f-]{36}$/),
});
export type VisitQuery = z.infer<typeof visitQuerySchema>;

export const loggedVisitSchema = z
  .object({
    ...visitSchema.shape,
    room: z.string().nullable().describe("The room's code."),
    timeZone: z.string().nullable().describe("The room's."),
    matricula: z.string().nullable().describe('Null once the student is deleted or erased.'),
    name: z.string().nullable(),
  })
  .meta({ id: 'LoggedVisit' });
export type LoggedVisit = z.infer<typeof loggedVisitSchema>;

export const logCursorOf = ({ checkedInAt, roomId, id }: LoggedVisit): string =>
  `${Date.parse(checkedInAt)}_${roomId}_${id}`;
