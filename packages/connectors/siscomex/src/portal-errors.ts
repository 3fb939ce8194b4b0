import {
  clock,
  fail,
  header,
  HOUR_MS,
  httpStatus,
  message,
  retry,
  TaskEnd,
  wait,
  z,
  type Message,
  type Reply,
  type WaitScope,
} from '@catraca/connector-kit';
import { DateTime } from 'luxon';
import type { Settings } from './settings.js';

const QUOTED = /(?:(\d{2})\/(\d{2})\/(\d{4})\D{1,8})?(\d{1,2}):(\d{2})(?::(\d{2}))?/;
const JUST_PAST_MS = 10 * 60_000;
/** The rest of an hour and two more, with room to spare. */
const LONGEST_BLOCK_MS = 4 * HOUR_MS;
const QUOTA_EXCEEDED = 'PUCX-ER1001';
const NIGHTLY_OUTAGE = 'PUCX-ER0401';
const ERROR_CODE = /^[A-Z]{3,5}-ER\d{3,5}$/;
/** The portal says "after" a time that it gives to the second. */
const PAST_THE_END_MS = 1000;
/** Keeps a portal that goes on quoting a time just past from being asked in a tight loop. */
const SHORTEST_BLOCK_MS = 2000;

/**
 * When the block in a PUCX-ER1001 message ends, by the portal's clock: perhaps just before `now`. Blocks
 * end on the hour, so the next hour is used when the quoted time is unreadable or implausible.
 */
export function blockEnd(message: string, now: number, zone: string): number {
  const local = DateTime.fromMillis(now, { zone });
  const nextHour = local.startOf('hour').plus({ hours: 1 }).toMillis();
  const match = QUOTED.exec(message);
  if (!match) return nextHour;

  const [day, month, year, hour = 0, minute = 0, second = 0] = match
    .slice(1)
    .map((digits: string | undefined) => (digits === undefined ? undefined : Number(digits)));
  const days = year
    ? [DateTime.fromObject({ year, month, day }, { zone })]
    : [-1, 0, 1].map((shift) => local.plus({ days: shift }));
  const candidates = days.map((date) => date.set({ hour, minute, second, millisecond: 0 }));
  const end = candidates.find((time) => time.toMillis() > now - JUST_PAST_MS);
  if (!end) return nextHour;

  const isBelievable =
    end.hasSame(local, 'day') || hour + minute === 0 || end.toMillis() - now < LONGEST_BLOCK_MS;
  return isBelievable ? end.toMillis() : nextHour;
}

/** Starts the cause of a failure for lack of permission, which is how reports recognise it. */
export const NOT_ALLOWED = 'Not allowed';

const errorSchema = z.object({
  code: z.string().regex(ERROR_CODE),
  message: z.string().catch(''),
  tag: z
    .string()
    .regex(/^\[?[\w-]{1,40}\]?$/)
    .catch(''),
});
type PortalError = z.infer<typeof errorSchema>;

/** Every error in a reply, whatever its status and however deep in `detail`. */
export function errorsIn({ body }: Reply): PortalError[] {
  if (!body.includes('-ER')) return [];
  const errors: PortalError[] = [];
  try {
    JSON.parse(body.toString(), (_, value: unknown) => {
      const { data } = errorSchema.safeParse(value);
      if (data) errors.unshift(data);
      return value;
    });
  } catch {
    return [];
  }
  return errors;
}

/** Gives the codes, and the tag that Serpro's support asks for. The other fields hold personal data. */
export function describeReply(reply: Reply): Message {
  const quoted = errorsIn(reply)
    .slice(0, 3)
    .map(({ code, tag }) => `${code} ${tag}`.trim());
  const call = httpStatus(reply);
  const codes = quoted.length > 0 ? ` (${quoted.join(', ')})` : '';
  return message('siscomex_reply', `${call.text}${codes}`, { call, codes });
}

/** Retries a reply that is not what was asked for. `problem` ends the sentence that describes it. */
export function unusable(reply: Reply, problem: Message): TaskEnd {
  const answer = describeReply(reply);
  return retry(message('siscomex_unusable', `${answer.text} ${problem.text}`, { answer, problem }));
}

function resumeTime(reply: Reply, quote: string, zone: string): number {
  const now = clock.now();
  const portalNow = Date.parse(header(reply, 'date') ?? '') || now;
  const end = blockEnd(quote, portalNow, zone);
  // Where the two clocks differ, the end must have come by both.
  const byBothClocks = end + Math.max(0, now - portalNow);
  return Math.max(byBothClocks + PAST_THE_END_MS, now + SHORTEST_BLOCK_MS);
}

/** When calls may go on, if the reply is a block. */
export function blockedUntil(reply: Reply, { timeZone }: Settings): number | undefined {
  const block = errorsIn(reply).find(({ code }) => code === QUOTA_EXCEEDED);
  return block && resumeTime(reply, block.message, timeZone);
}

/** Ends the task with a wait if the reply is a block or the nightly outage. */
export function obeyWaits(reply: Reply, settings: Settings, blockScope: WaitScope): void {
  const until = blockedUntil(reply, settings);
  if (until !== undefined) throw wait(until, 'provider_block', blockScope);
  if (errorsIn(reply).some(({ code }) => code === NIGHTLY_OUTAGE)) {
    throw wait(clock.now() + settings.outageWaitSeconds * 1000, 'outage', 'job');
  }
}

export function notAllowed(reply: Reply): TaskEnd {
  const answer = describeReply(reply);
  return fail(message('siscomex_not_allowed', `${NOT_ALLOWED}: ${answer.text}`, { answer }));
}

/** Ends the task unless the reply is an answer. */
export function expectAnswer(reply: Reply): Reply {
  const { status } = reply;
  if (status === 401 || status === 403) throw notAllowed(reply);
  if (status === 429) throw new TaskEnd({ kind: 'throttled' });
  if (status >= 500 || status === 408) throw retry(describeReply(reply));
  if (status >= 300) throw fail(describeReply(reply));
  return reply;
}
