import { z } from 'zod';
import { buildingKey } from './buildings.js';

const id = z.string().min(1).max(64);
const time = z.iso.datetime({ offset: true });
const version = z.int32().min(1).describe("The aggregate's version. The highest one is current.");

export const classEventSchema = z.object({
  classId: id,
  code: z.string().max(100).describe('Empty once it is deleted, as is its name.'),
  name: z.string().max(200),
  enrolled: z.int32().min(0).describe('The students who are or were enrolled.'),
  deleted: z.boolean(),
  version,
});

export const meetingEventSchema = z.object({
  meetingId: id,
  classId: id,
  startsAt: time,
  endsAt: time,
  roomIds: z.array(id).describe('None for a meeting online.'),
  cancelled: z.boolean().describe('It does not take place, for whatever reason.'),
  version,
});

export const closureEventSchema = z.object({
  closureId: id,
  from: z.iso.date().describe("On each room's own calendar."),
  to: z.iso.date().describe('Included.'),
  building: z.string().max(200).nullable(),
  roomId: id.nullable().describe('With neither a room nor a building, the campus is shut.'),
  deleted: z.boolean(),
  version,
});

/** One student's attendance in one class, as it was when it crossed a line. */
export const standingEventSchema = z.object({
  standingId: id,
  studentId: id,
  classId: id,
  class: z.string().max(100).describe("The class's code."),
  percentage: z.number().nullable().describe('Of the hours held so far. Null if none counts.'),
  minimumPercentage: z.int32(),
  atRisk: z.boolean().describe('The percentage is under the minimum.'),
  overLimit: z.boolean().describe('It will end under the minimum, even with no further absence.'),
  version,
});

/** What has no room is shut only with the whole campus. */
export function shuts(
  { roomId, building }: { roomId: string | null; building: string | null },
  room: { id: string; building: string | null } | undefined,
): boolean {
  if (roomId !== null) return roomId === room?.id;
  return building === null || buildingKey(building) === buildingKey(room?.building ?? null);
}
