import { z } from 'zod';

const hash = z.string().min(1).max(64);
const connection = z.string().max(64);
const time = z.iso.datetime({ offset: true });
const version = z.int32().min(1).describe("The aggregate's version. The highest one is current.");
const STABLE = 'The same for one item of one connection, even under a new subject.';

export const syncedClassSchema = z.object({
  connection,
  classHash: hash.describe(STABLE),
  code: z.string().min(1).max(100),
  name: z.string().min(1).max(200),
  term: z
    .object({ startDate: z.iso.date(), endDate: z.iso.date().describe('Excluded.') })
    .nullish()
    .describe('Null if the roster gives no dates.'),
  active: z.boolean().describe('The roster still lists it.'),
  version,
});

export const syncedEnrolmentSchema = z.object({
  connection,
  enrolmentHash: hash.describe(STABLE),
  classHash: hash.describe('As in ClassSynced.'),
  userHash: hash.describe("A student's is as in StudentSynced."),
  matricula: z.string().max(64).nullable().describe("Null for a teacher's."),
  teacher: z
    .object({
      name: z.string().max(200),
      username: z.string().max(200).nullable(),
      email: z.string().max(200).nullable(),
    })
    .nullable(),
  beginDate: z.iso.date().nullable(),
  endDate: z.iso.date().nullable().describe('Excluded.'),
  active: z.boolean().describe('The roster still lists it.'),
  version,
});

export const syncedMeetingSchema = z.object({
  connection,
  meetingHash: hash.describe(STABLE),
  title: z.string().min(1).max(300),
  location: z.string().max(2000),
  startsAt: time,
  endsAt: time,
  isFloating: z.boolean().describe("The times are the room's clock's, written as if it were UTC."),
  termStartsAt: time
    .nullish()
    .describe('When its class first met in this term. Null if the class has no other day in it.'),
  cancelled: z.boolean(),
  listed: z
    .boolean()
    .describe('If not, it was deleted, unless it had begun by the time of this event.'),
  version,
});
