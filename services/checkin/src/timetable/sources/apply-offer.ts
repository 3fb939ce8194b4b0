import { byId, clock, groupBy, idsOf, type Session } from '@catraca/platform';
import { isEqual } from 'es-toolkit';
import { planTeachers, saveTeachers, type TeacherChanges } from '../classes/teachers.js';
import type { Terms } from '../classes/terms.js';
import { lockTimetable } from '../lock.js';
import { Meeting } from '../meetings/meeting.entity.js';
import { isSamePlace, overlap, placesLeft, sortedRooms } from '../meetings/places.js';
import type { TimetableStore } from '../store.js';
import { findAttended } from './attended.js';
import { Listing, listingId } from './listing.entity.js';
import { matchListings, type Match, type NewListing } from './match-listings.js';
import type { Offer } from './offer.js';
import { planClasses, type PlannedClass } from './plan-classes.js';

export interface OfferPlan {
  classes: PlannedClass[];
  terms: Terms;
  teachers: TeacherChanges;
  /** Every meeting of the classes that the offer touches, changed or not. */
  matches: Match[];
  /** Those that stay as they are, in spite of the offer, because students attended them. */
  kept: Set<string>;
}

function listingsOf(source: string, { after, meetings }: PlannedClass): NewListing[] {
  return meetings.map(({ key, startsAt, endsAt, roomIds, cancelled, series, ...it }) => ({
    id: listingId(key),
    source,
    classId: after.id,
    startsAt,
    endsAt,
    roomIds: sortedRooms(roomIds),
    cancelled,
    seriesFrom: series?.start ?? null,
    seriesUntil: series?.end ?? null,
    clock: it.clock ?? null,
  }));
}

/** A new room or hour for the whole term is not meant for the weeks that were held elsewhere. */
function rewritesHistory({ before, after: { listed }, isRescheduled }: Match): boolean {
  if (!before || listed.state !== 'planned') return listed.state === 'withdrawn';
  const sharesRoom = listed.roomIds.some((id) => before.listed.roomIds.includes(id));
  const hadRoom = before.listed.roomIds.length > 0;
  return !isRescheduled && ((hadRoom && !sharesRoom) || !overlap(listed, before.listed));
}

async function keepAttendance(
  session: Session,
  matches: Match[],
  now: number,
): Promise<Pick<OfferPlan, 'matches' | 'kept'>> {
  const changing = matches.flatMap(({ before, after }) =>
    before && !isEqual(before.listed, after.listed) ? before : [],
  );
  const attended = await findAttended(session, changing, now);
  const kept = new Set<string>();
  const guarded = matches.map((match) => {
    const { before, after } = match;
    if (!before || !attended.has(before.id)) return match;
    if (rewritesHistory(match)) {
      kept.add(before.id);
      return { ...match, after: before, written: [], dropped: [] };
    }
    if (isSamePlace(before.listed, after.listed) || before.decision) return match;
    return { ...match, after: { ...after, earlierPlaces: placesLeft(before, after.listed) } };
  });
  return { matches: guarded, kept };
}

/** Works out what an offer would change. It stores nothing. */
export async function planOffer(session: Session, offer: Offer): Promise<OfferPlan> {
  const { source, droppedKeys = [] } = offer;
  const keys = offer.classes.flatMap(({ meetings }) => meetings.map((it) => it.key));
  const named = new Set([...keys, ...droppedKeys].map(listingId));
  // A key may have belonged to another class, as when an event's title was corrected.
  const holders = await session.findBy(Listing, 'id', [...named], ['id', 'classId', 'startsAt']);
  const { classes, terms } = await planClasses(session, offer, byId(holders));
  const offered = byId(classes.flatMap((it) => listingsOf(source, it)));
  const planned = new Map(classes.map((it) => [it.after.id, it]));
  const classIds = [...new Set([...planned.keys(), ...holders.map((it) => it.classId)])];
  const ofClass = <T extends { classId: string }>(rows: T[]): Map<string, T[]> =>
    groupBy(rows, (it) => it.classId);
  const teachersNamed = [...planned].flatMap(([id, { meetings }]) => {
    const teachers = [...new Set(meetings.flatMap((it) => it.teachers ?? []))];
    return teachers.length > 0 ? [[id, teachers] as const] : [];
  });
  const [meetings, stored, teachers] = await Promise.all([
    session.findBy(Meeting, 'classId', classIds).then(ofClass),
    session.findBy(Listing, 'classId', classIds).then(ofClass),
    planTeachers(session, source, new Map(teachersNamed)),
  ]);

  const now = clock.now();
  const offeredOf = ofClass([...offered.values()]);
  const matches = classIds.flatMap((id) => {
    const drops = (it: Listing): boolean =>
      named.has(it.id) || (it.source === source && planned.get(id)?.drops(it) === true);
    const listings = { stored: stored.get(id) ?? [], offered: offeredOf.get(id) ?? [], drops };
    return matchListings({ meetings: meetings.get(id) ?? [], ...listings }, now);
  });
  return { classes, terms, teachers, ...(await keepAttendance(session, matches, now)) };
}

/**
 * Makes the timetable say what a source says, in the caller's transaction. Doing it twice changes
 * nothing, and what staff decided stands. The rooms must exist, and the meetings have possible times.
 */
export async function applyOffer(
  session: Session,
  store: TimetableStore,
  offer: Offer,
): Promise<OfferPlan> {
  await lockTimetable(session);
  const plan = await planOffer(session, offer);
  const touched = plan.matches.filter((it) => it.written.length + it.dropped.length > 0);
  const classIds = await plan.terms.save();
  await saveTeachers(session, plan.teachers);
  await session.delete(Listing, idsOf(touched.flatMap((it) => it.dropped)));
  await session.upsert(
    Listing,
    touched.flatMap((it) => it.written),
  );
  await store.save(session, { meetings: touched, classIds });
  return plan;
}
