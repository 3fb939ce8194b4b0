import { isoTime, pageQuerySchema, timeField } from '@catraca/platform';
import { z } from 'zod';
import { CLOSING_CAUSES, type Visit } from './visit.entity.js';

export const visitSchema = z
  .object({
    id: z.string(),
    studentId: z.string(),
    roomId: z.string(),
    checkedInAt: timeField,
    checkedOutAt: timeField.nullable(),
    closedBy: z.enum(CLOSING_CAUSES).nullable(),
    version: z.int(),
  })
  .meta({ id: 'Visit' });
export type VisitView = z.infer<typeof visitSchema>;

export function presentVisit({ openStudentId, eventTime, ...visit }: Visit): VisitView {
  const { checkedInAt, checkedOutAt } = visit;
  return { ...visit, checkedInAt: isoTime(checkedInAt), checkedOutAt: isoTime(checkedOutAt) };
}

export const historyCursorOf = (visit: Visit): string => `${visit.checkedInAt}_${visit.id}`;

export const historyQuerySchema = pageQuerySchema.extend({
  cursor: z
    .string()
    .regex(/^\d{1,15}_[\da-f-]{36}$/, 'must be the nextCursor of an earlier page')
    .optional(),
});
