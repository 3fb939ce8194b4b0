import { idField, isoTime, textField, timeField } from '@catraca/platform';
import { z } from 'zod';
import { meetingSchema } from '../../timetable/meetings/meeting.schemas.js';
import { MARKS } from './mark.entity.js';
import { ROLL_STATES, STATUSES, type Line } from './take-rolls.js';

const MOST_MARKED_AT_ONCE = 1000;

export const statusField = z
  .enum(STATUSES)
  .describe('expected: the meeting has not ended. forgotten: it is past the retention period.');

export const stateField = z
  .enum(ROLL_STATES)
  .describe(
    'not_recorded: no student of the class scanned. by_hand: the same, but some were marked.',
  );

export const lineFields = {
  status: statusField,
  arrivedAt: timeField.nullable(),
  leftAt: timeField.nullable().describe('If they were seen to leave before the end.'),
  mark: z
    .object({ reason: z.string(), author: z.string().nullable(), markedAt: timeField })
    .nullable()
    .describe('If the status was set by hand.'),
};

export function presentLine({
  status,
  arrival,
  mark,
}: Line): z.infer<z.ZodObject<typeof lineFields>> {
  return {
    status,
    arrivedAt: isoTime(arrival?.at ?? null),
    leftAt: isoTime(arrival?.leftAt ?? null),
    mark: mark
      ? { reason: mark.reason, author: mark.author, markedAt: isoTime(mark.markedAt) }
      : null,
  };
}

export const pupilFields = { studentId: z.string(), matricula: z.string(), name: z.string() };

export const rollSchema = z
  .object({
    meeting: meetingSchema,
    state: stateField.nullable().describe('Null if the meeting is cancelled.'),
    isOpen: z.boolean().describe('Whether a scan now would be for this meeting.'),
    items: z
      .array(z.object({ ...pupilFields, ...lineFields }))
      .describe('Those enrolled, by name.'),
  })
  .meta({ id: 'Roll' });
export type RollView = z.infer<typeof rollSchema>;

export const newMarksSchema = z
  .strictObject({
    studentIds: z.array(idField).min(1).max(MOST_MARKED_AT_ONCE),
    status: z
      .enum(MARKS)
      .nullable()
      .describe('Null takes the marks back, so that the scans decide.'),
    reason: textField(500).describe('The student and the audit trail see it.'),
  })
  .meta({ id: 'NewMarks' });
export type NewMarks = z.infer<typeof newMarksSchema>;
