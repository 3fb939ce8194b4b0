import { cursorField, idField, pageQuerySchema, textField, timeField } from '@catraca/platform';
import { z } from 'zod';
import { boundField, momentField } from '../../campus/visits/visit.schemas.js';
import { classCodeField } from '../classes/classes.js';
import { CANCELLERS, MOST_ROOMS_OF_MEETING } from './meeting.entity.js';

const place = {
  startsAt: momentField,
  endsAt: momentField,
  roomIds: z.array(idField).max(MOST_ROOMS_OF_MEETING).describe('None for a meeting online.'),
};

export const newMeetingSchema = z
  .strictObject({ class: classCodeField, ...place })
  .meta({ id: 'NewMeeting' });
export type NewMeeting = z.infer<typeof newMeetingSchema>;

export const meetingChangesSchema = z
  .strictObject({
    ...place,
    endsAt: place.endsAt.describe('By default the meeting keeps its length.'),
    cancelled: z.boolean(),
    reason: textField(200),
  })
  .partial()
  .meta({ id: 'MeetingChanges' });
export type MeetingChanges = z.infer<typeof meetingChangesSchema>;

export const meetingQuerySchema = pageQuerySchema.extend({
  roomId: idField.optional(),
  class: classCodeField.optional(),
  from: boundField
    .optional()
    .describe("A time, or a date on the room's calendar, or else the campus's."),
  to: boundField.optional().describe('Included. The same time as from asks about one moment.'),
  cursor: cursorField(/^\d{1,15}_[\da-f-]{36}$/),
});
export type MeetingQuery = z.infer<typeof meetingQuerySchema>;

export const meetingSchema = z
  .object({
    id: z.string(),
    class: z.string().describe("The class's code."),
    className: z.string(),
    roomId: z.string().nullable().describe('The room that was asked for, or else the first.'),
    rooms: z.array(z.object({ id: z.string(), code: z.string().nullable() })),
    timeZone: z.string().describe("That room's, or else the campus's."),
    startsAt: timeField,
    endsAt: timeField,
    cancelled: z.boolean(),
    cancelledBy: z.enum(CANCELLERS).nullable().describe('Lists leave out those withdrawn.'),
    reason: z.string().nullable().describe("The closure's, or the one that staff gave."),
    movedFrom: z
      .object({ startsAt: timeField, endsAt: timeField, roomIds: z.array(z.string()) })
      .nullable()
      .describe('Where the timetable has it, if staff moved it.'),
    version: z.int(),
  })
  .meta({ id: 'Meeting' });
export type MeetingView = z.infer<typeof meetingSchema>;
