import { UnusableEvent, type Handler } from '@catraca/events';
import { byId, idsOf, type Session } from '@catraca/platform';
import type { Type } from '@nestjs/common';
import { findErased, repeatErasures } from '../../campus/students/tombstones.js';
import { lockTimetable } from '../lock.js';
import { isPlausible } from '../meetings/decide.js';
import { LONGEST_MEETING_MS } from '../meetings/meeting.entity.js';
import { FeedMeeting, NOT_APPLIED, RosterEnrolment } from './synced.entities.js';

/** Tells `SyncedTimetable` that there is something to apply. */
export const SYNCED_CHANNEL = 'synced-timetable';

type Dated = { id: string; changedAt: number };

/**
 * Takes the timetable's lock, and returns the latest of each item unless a later one is stored. It
 * compares times, because a sync that was restored from a dump reuses its version numbers.
 */
export async function newsAmong<Item extends Dated, Row extends Dated>(
  session: Session,
  entity: Type<Row>,
  items: Item[],
): Promise<{ item: Item; stored?: Row }[]> {
  await lockTimetable(session);
  session.notifications.add(SYNCED_CHANNEL);
  const latest = [...byId(items.toSorted((a, b) => a.changedAt - b.changedAt)).values()];
  const rows = byId((await session.findBy(entity, 'id', idsOf(latest))) as Row[]);
  return latest
    .map((item) => ({ item, stored: rows.get(item.id) }))
    .filter(({ item, stored }) => !stored || stored.changedAt < item.changedAt);
}

export const receiveEnrolments: Handler<'EnrolmentSynced'> = async (session, events, platform) => {
  const items = events.map(({ time, data: { enrolmentHash, version: _, ...said } }) => ({
    id: enrolmentHash,
    ...said,
    changedAt: Date.parse(time),
  }));
  const news = await newsAmong(session, RosterEnrolment, items);
  const people = news.map(({ item }) => ({ id: item.id, matricula: item.matricula ?? undefined }));
  const erased = await findErased(session, platform, people);
  await repeatErasures(session, platform, erased);
  const barred = new Set(idsOf([...erased.keys()]));
  const rows = news
    .filter(({ item }) => !barred.has(item.id))
    .map(({ item, stored }) => ({
      ...item,
      pending: true,
      classId: stored?.classId ?? '',
      studentId: stored?.studentId ?? '',
    }));
  await session.upsert(RosterEnrolment, rows);
};

export const receiveMeetings: Handler<'MeetingSynced'> = async (session, events) => {
  const items = events.map(({ time, data: { meetingHash, version: _, ...said } }) => {
    const [startsAt, endsAt] = [Date.parse(said.startsAt), Date.parse(said.endsAt)];
    if (!isPlausible(startsAt) || endsAt <= startsAt || endsAt - startsAt > LONGEST_MEETING_MS)
      throw new UnusableEvent('The meeting has impossible times.');
    const termStartsAt = said.termStartsAt ? Date.parse(said.termStartsAt) : null;
    return {
      id: meetingHash,
      ...said,
      startsAt,
      endsAt,
      termStartsAt,
      changedAt: Date.parse(time),
    };
  });
  const news = await newsAmong(session, FeedMeeting, items);
  const rows = news.map(({ item }) => ({ ...item, roomsSeen: NOT_APPLIED, unmatched: null }));
  await session.upsert(FeedMeeting, rows);
};
