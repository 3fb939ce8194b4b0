import { timeField } from '@catraca/platform';
import { z } from 'zod';

const room = { roomId: z.string(), code: z.string(), building: z.string().nullable() };
const period = { timeZone: z.string(), startsAt: timeField, endsAt: timeField };
const ofClass = {
  class: z.string().describe("The class's code."),
  className: z.string(),
  enrolled: z.int(),
};

export const roomUseSchema = z
  .object({
    ...room,
    type: z.string(),
    capacity: z.int().describe('Now.'),
    openHours: z.number(),
    bookedHours: z.number().describe('Of the meetings that have ended.'),
    usedHours: z.number().describe('Opening hours with anybody in.'),
    meetings: z.int().describe('Those that began in the range, and have ended.'),
    unobservedMeetings: z
      .int()
      .describe("From before the day of the building's first scan, and in no other figure."),
    emptyMeetings: z.int().describe('Of the meetings, those with nobody in.'),
    unconfirmedMeetings: z.int().describe('Of the empty ones, those a dead reader may explain.'),
    emptyHours: z.number(),
    unbookedHours: z.number().describe('With anybody in and no meeting. Stays may be estimated.'),
    averageEnrolled: z.number().nullable().describe('Over the meetings that have students.'),
    averagePresent: z.number().nullable().describe('Over the meetings that were not empty.'),
  })
  .meta({ id: 'RoomUse' });
export type RoomUse = z.infer<typeof roomUseSchema>;

export const emptyMeetingSchema = z
  .object({
    ...room,
    ...period,
    ...ofClass,
    confirmed: z
      .boolean()
      .describe('People scanned in there both before and after it that day, so the reader worked.'),
  })
  .meta({ id: 'EmptyMeeting' });
export type EmptyMeeting = z.infer<typeof emptyMeetingSchema>;

export const unbookedUseSchema = z
  .object({ ...room, ...period, hours: z.number(), peak: z.int() })
  .meta({ id: 'UnbookedUse' });
export type UnbookedUse = z.infer<typeof unbookedUseSchema>;

export const smallerRoomSchema = z
  .object({
    ...ofClass,
    meetings: z.int().describe('In that room and the range, past or to come.'),
    peak: z.int().describe('The most people seen at one of them.'),
    ...room,
    capacity: z.int(),
    smallerRoomId: z.string(),
    smallerCode: z.string(),
    smallerBuilding: z.string().nullable(),
    smallerCapacity: z.int(),
  })
  .meta({ id: 'SmallerRoom' });
export type SmallerRoom = z.infer<typeof smallerRoomSchema>;
