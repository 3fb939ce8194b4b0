import { MINUTE_MS } from '@catraca/platform';
import { sumBy } from 'es-toolkit';
import { z } from 'zod';
import type { Roll, Status } from '../rolls/take-rolls.js';
import type { Rules } from '../../timetable/attendance-rules.js';

export const figureFields = {
  held: z.int().describe('Meetings that have ended and were recorded, while they were enrolled.'),
  attended: z.int().describe('With those late and, if the rules say so, those excused.'),
  late: z.int(),
  excused: z.int(),
  notRecorded: z.int(),
  forgotten: z.int().describe('Past the retention period, and no longer counted.'),
  toCome: z.int(),
  heldMinutes: z.number(),
  attendedMinutes: z.number(),
  percentage: z
    .number()
    .nullable()
    .describe('By minutes, and not rounded. Null until one is held.'),
  atRisk: z.boolean().describe('The percentage is under the minimum.'),
  overLimit: z.boolean().describe('It will end under the minimum, even with no further absence.'),
  absencesLeft: z
    .int()
    .nullable()
    .describe(
      'How many of the meetings to come they may miss, whichever they are. Null if any is forgotten.',
    ),
  minutesLeft: z
    .int()
    .nullable()
    .describe('The time that they may still miss. Negative once over the limit.'),
};
export type Figures = z.infer<z.ZodObject<typeof figureFields>>;

const UNCOUNTED: Status[] = ['not_recorded', 'forgotten'];

/** How many fit, if the longest come first. */
function countFitting(lengths: number[], room: number): number {
  let used = 0;
  return lengths.toSorted((a, b) => b - a).filter((length) => (used += length) <= room).length;
}

export const isOver = ({ state }: Roll): boolean => state !== 'upcoming' && state !== 'under_way';

/** One student's. The minimum is compared in whole numbers, so that nothing is rounded in their favour. */
export function figuresOf(studentId: string, rolls: Roll[], rules: Rules): Figures {
  const own = rolls.flatMap((roll) => {
    const status = roll.lines.get(studentId)?.status;
    const ms = roll.meeting.endsAt - roll.meeting.startsAt;
    return status ? { status: isOver(roll) ? status : ('expected' as const), ms } : [];
  });
  const those = (status: Status): typeof own => own.filter((it) => it.status === status);
  const msOf = (some: typeof own): number => sumBy(some, (it) => it.ms);
  const toCome = those('expected');
  const held = own.filter(({ status }) => status !== 'expected' && !UNCOUNTED.includes(status));
  const missed = [...those('absent'), ...(rules.excusedCounts ? [] : those('excused'))];
  const [heldMs, missedMs] = [msOf(held), msOf(missed)];

  const allowedShare = 100 - rules.minimumPercentage;
  const spareMs = (allowedShare * (heldMs + msOf(toCome)) - 100 * missedMs) / 100;
  const forgotten = those('forgotten').length;
  const isWhole = forgotten === 0;
  return {
    held: held.length,
    attended: held.length - missed.length,
    late: those('late').length,
    excused: those('excused').length,
    notRecorded: those('not_recorded').length,
    forgotten,
    toCome: toCome.length,
    heldMinutes: heldMs / MINUTE_MS,
    attendedMinutes: (heldMs - missedMs) / MINUTE_MS,
    percentage: heldMs > 0 ? (100 * (heldMs - missedMs)) / heldMs : null,
    atRisk: 100 * missedMs > allowedShare * heldMs,
    overLimit: isWhole && spareMs < 0,
    absencesLeft: isWhole
      ? countFitting(
          toCome.map(({ ms }) => ms),
          spareMs,
        )
      : null,
    minutesLeft: isWhole ? Math.floor(spareMs / MINUTE_MS) : null,
  };
}

/** Whether their enrolment is over, while the class went on for others. */
export function hasLeft(studentId: string, rolls: Roll[]): boolean {
  const own = rolls.findLast(({ lines }) => lines.has(studentId));
  return own !== rolls.findLast(({ lines }) => lines.size > 0) && (!own || isOver(own));
}
