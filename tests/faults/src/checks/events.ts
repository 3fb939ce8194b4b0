import { isDeepStrictEqual } from 'node:util';
import type { History, RecordState, TopicEvent, Visit } from '../history.js';
import { CLOCK_TOLERANCE_MS, differences, groupBy, lostUntil, recordName } from './tools.js';
import { visitsBySource } from './visit-times.js';

/** One version of a visit or a record, and a time at which it had not yet been published. */
interface Version {
  name: string;
  notBefore: number;
  /** What its event must say, as far as that is known. */
  says?: object;
}

/** Delivery is at least once, so a message may repeat. It must then be the same, id and all. */
const distinct = (events: TopicEvent[]): TopicEvent[] => [
  ...new Map(events.map((event) => [JSON.stringify(event), event])).values(),
];

/** Each version has one event, unless it may have gone with its topic. */
function* eachOnce(
  versions: Version[],
  events: Omit<Version, 'notBefore'>[],
  lostBy: number,
): Iterable<string> {
  const found = new Set(events.map(({ name }) => name));
  const expected = versions
    .filter((it) => found.has(it.name) || it.notBefore - CLOCK_TOLERANCE_MS >= lostBy)
    .map(({ name, says }) => ({ name, says }));
  const known = new Set(versions.filter(({ says }) => says).map(({ name }) => name));
  const seen = events.map(({ name, says }) => ({ name, says: known.has(name) ? says : undefined }));
  yield* differences('event', expected, seen, ({ name }) => name);
}

const visitIn = ({ subject, data }: TopicEvent): Visit => ({
  id: subject,
  studentId: data.studentId as string,
  roomId: data.roomId as string,
  checkedInAt: Date.parse(data.checkedInAt as string),
  checkedOutAt: data.checkedOutAt === null ? null : Date.parse(data.checkedOutAt as string),
  closedBy: data.closedBy as string | null,
  version: data.version as number,
});

function versionsOf(visit: Visit): Version[] {
  const { id, checkedInAt, checkedOutAt } = visit;
  const open = { ...visit, checkedOutAt: null, closedBy: null, version: 1 };
  const opened = { name: `AttendanceCheckedIn ${id}`, notBefore: checkedInAt, says: open };
  if (checkedOutAt === null) return [opened];
  return [opened, { name: `AttendanceCheckedOut ${id}`, notBefore: checkedOutAt, says: visit }];
}

function* visitsArePublished(history: History, events: TopicEvent[]): Iterable<string> {
  const lostBy = lostUntil(history, 'attendance.events');
  const { live, uploaded } = visitsBySource(history);
  const bySubject = groupBy(events, ({ subject }) => subject);
  // How often an uploaded visit is revised depends on the order in which its scans came.
  for (const visit of uploaded) {
    const states = (bySubject.get(visit.id) ?? []).map(visitIn);
    bySubject.delete(visit.id);
    const newest = states.filter(({ version }) => version >= visit.version);
    if (newest.length === 0 || newest.some((it) => !isDeepStrictEqual(it, visit)))
      yield `the newest events of ${JSON.stringify(visit)} say ${JSON.stringify(newest)}`;
  }

  const versions = live.flatMap(versionsOf);
  const states = groupBy(versions, ({ says }) => JSON.stringify(says));
  const isFromRebuild = (event: TopicEvent): boolean =>
    event.type === 'AttendanceCorrected' &&
    lostBy > -Infinity &&
    states.has(JSON.stringify(visitIn(event)));
  const ordinary = [...bySubject.values()].flat().filter((it) => !isFromRebuild(it));
  const said = ordinary.map((it) => ({ name: `${it.type} ${it.subject}`, says: visitIn(it) }));
  yield* eachOnce(versions, said, lostBy);
}

function* recordsArePublished(history: History, events: TopicEvent[]): Iterable<string> {
  const { tables, changing } = history;
  const nameOf = (record: RecordState): string => `${recordName(record)} v${record.version}`;
  const states = [...tables.records, ...changing.flatMap(({ feed }) => feed)];
  const known = new Map(states.map((it) => [nameOf(it), it]));
  const versions = tables.records.flatMap((record) =>
    Array.from({ length: record.version }, (_, index): Version => {
      const name = nameOf({ ...record, version: index + 1 });
      const state = known.get(name);
      const says = state && { isDeleted: state.isDeleted };
      return { name, notBefore: state?.updatedAt ?? -Infinity, says };
    }),
  );
  const said = events.map(({ type, data }) => ({
    name: nameOf(data as unknown as RecordState),
    says: { isDeleted: type === 'RecordDeleted' },
  }));
  yield* eachOnce(versions, said, lostUntil(history, 'sync.events'));
}

export function* everyChangeHasItsEvent(history: History): Iterable<string> {
  if (!history.events) return;
  const events = distinct(history.events);
  const about = (prefix: string): TopicEvent[] => events.filter((it) => it.type.startsWith(prefix));
  yield* visitsArePublished(history, about('Attendance'));
  yield* recordsArePublished(history, about('Record'));
}
