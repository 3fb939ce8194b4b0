import {
  chunks,
  clock,
  DAY_MS,
  done,
  fail,
  isoTime,
  message,
  retry,
  warning,
  type Done,
  type Message,
} from '@catraca/connector-kit';
import {
  CalendarError,
  isCalendar,
  pacer,
  readCalendar,
  type Calendar,
} from '@catraca/connector-kit/calendar';
import { download } from './download.js';
import { meetingRecord, titleOf, type MeetingRecord } from './meeting.js';
import { findUnlisted, removals } from './removals.js';
import type { FeedTask } from './settings.js';
import { noteTerms } from './terms.js';

const MOST_WARNINGS = 100;
const RECORDS_PER_PART = 500;

const NOT_A_FEED = message(
  'not_a_feed',
  "The reply is not a calendar. Use the feed's iCal or ICS address, and not its web page's",
);
const NO_TITLE = message('event_no_title', 'It has no title, which would name its class.');

const dayOf = (time: number): string => isoTime(time).slice(0, 10);

function labelOf({ title: whole, line }: { title: string; line: number }): Message {
  const title = whole.slice(0, 100).toWellFormed();
  return message('label_event', `"${title}", line ${line}`, { title, line });
}

async function read(task: FeedTask, from: number, to: number): Promise<Calendar> {
  const bytes = await download(task);
  // A sign-in page or a proxy's error is never taken for an empty calendar.
  if (!isCalendar(bytes)) throw retry(NOT_A_FEED);
  try {
    return await readCalendar(bytes, { from: dayOf(from), to: dayOf(to) });
  } catch (error) {
    if (!(error instanceof CalendarError)) throw error;
    throw (error.reason === 'unreadable_file' ? retry : fail)(error.said);
  }
}

export async function start(task: FeedTask): Promise<Done> {
  const { daysBack, daysAhead, room } = task.settings;
  const until = clock.now() + daysAhead * DAY_MS;
  const { events, skipped, outside } = await read(task, clock.now() - daysBack * DAY_MS, until);
  const untitled = new Set(events.flatMap((it) => (it.title ? [] : it.line)));
  const faulty = [
    ...skipped.filter((it) => it.isFaulty),
    ...[...untitled].map((line) => ({ line, title: '', reason: NO_TITLE })),
  ];
  const [records, pace] = [[] as MeetingRecord[], pacer()];
  for (const event of events) {
    await pace();
    if (event.title) records.push(meetingRecord(event, room));
  }

  const unread = new Set(faulty.map((it) => titleOf(it.title)));
  const isEmpty = events.length + skipped.length + outside === 0;
  const reading = { records, unread, until, isEmpty };
  const unlisted = await findUnlisted(task, reading);
  const { doubts, ...gone } = removals(task, reading, unlisted);
  await noteTerms(records, unlisted.past);
  for (const some of chunks(records, RECORDS_PER_PART)) await task.collect({ records: some });
  await task.collect(gone);
  await task.collect({ rejected: faulty.map((it) => ({ label: labelOf(it), cause: it.reason })) });

  const others = skipped.filter((it) => !it.isFaulty);
  return done({
    attachments: others
      .slice(0, MOST_WARNINGS)
      .map((it) => warning(task, titleOf(it.title) || `#${it.line}`, it.reason))
      .concat(doubts),
    counts: {
      meetings: records.length,
      removed: gone.records?.length ?? 0,
      notMeetings: others.length,
      outsideDates: outside,
    },
  });
}
