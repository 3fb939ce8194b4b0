import { CLOSING_CAUSES, VISIT_FLAGS } from '@catraca/events';
import { isoTime, pageQuerySchema, timeField } from '@catraca/platform';
import { z } from 'zod';
import { lastSeenAt } from './ends.js';
import type { Visit } from './visit.entity.js';

/** A time without a zone could be any of several moments, so it is refused. */
export const momentField = z.iso
  .datetime({
    offset: true,
    error: (issue) =>
      issue.input === undefined
        ? undefined
        : 'must be a time with its zone, such as 2026-03-02T09:00:00-03:00',
  })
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
  return {
    id: visit.id,
    studentId: visit.studentId,
    ...visitState(visit),
    lastSeenAt: isoTime(lastSeenAt(visit)),
  };
}

export const historyCursorOf = (visit: Visit): string => `${visit.checkedInAt}_${visit.id}`;

export const historyQuerySchema = pageQuerySchema.extend({
  cursor: z
    .string()
    .regex(/^\d{1,15}_[\da-f-]{36}$/, 'must be the nextCursor of an earlier page')
    .optional(),
});
