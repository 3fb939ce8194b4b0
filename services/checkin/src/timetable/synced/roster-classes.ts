import { isOneTerm } from '@catraca/calendar';
import type { EventData, Handler, Interval } from '@catraca/events';
import { clock, type Session } from '@catraca/platform';
import { isEqual } from 'es-toolkit';
import { currentOf, isHalfOver, type Term } from '../classes/class-dates.js';
import { Class } from '../classes/class.entity.js';
import { classKey } from '../classes/classes.js';
import { termOfRoster, Terms } from '../classes/terms.js';
import { Meeting } from '../meetings/meeting.entity.js';
import type { TimetableStore } from '../store.js';
import { newsAmong } from './receive.js';
import { RosterClass, RosterEnrolment } from './synced.entities.js';

/** Has the enrolments of a roster's class, which is now another of ours, be applied again. */
export async function reapplyClass(session: Session, link: RosterClass): Promise<void> {
  await session.run(
    `UPDATE ${session.table(RosterEnrolment)} SET pending = 1 WHERE classId = ? AND classHash = ?`,
    [link.classId, link.id],
  );
}

type Said = EventData<'ClassSynced'> & { id: string };

/** What the timetable or staff called a class stands. Only what the roster gave it follows the roster. */
async function renamed(
  session: Session,
  linked: Class,
  link: RosterClass,
  said: Said,
): Promise<Partial<Class>> {
  const codeKey = classKey(said.code);
  const takesCode =
    codeKey !== link.codeKey &&
    linked.codeKey === link.codeKey &&
    !(await session.manager.existsBy(Meeting, { classId: linked.id }));
  const takesName = said.name !== link.name && linked.name === link.name;
  return { ...(takesCode && { code: said.code, codeKey }), ...(takesName && { name: said.name }) };
}

const datesOf = ({ term }: Said): Interval | undefined =>
  term ? { start: Date.parse(term.startDate), end: Date.parse(term.endDate) } : undefined;

/** With no dates to go by, a term that another of the roster's classes has half used up is not this one's. */
async function undatedTerm(session: Session, terms: Term[], said: Said): Promise<Term | undefined> {
  const now = clock.now();
  const late = terms.filter((it) => isHalfOver(it, now)).map((it) => it.class.id);
  const links = await session.findBy(RosterClass, 'classId', late);
  const taken = new Set(links.flatMap((it) => (it.id === said.id ? [] : it.classId)));
  const lastTaken = terms.findLastIndex((it) => taken.has(it.class.id));
  return currentOf(terms.slice(lastTaken + 1), now);
}

/** Undefined if it is a new class. */
async function termOf(
  session: Session,
  terms: Terms,
  said: Said,
  link: RosterClass | undefined,
): Promise<Term | undefined> {
  const [dates, linked] = [datesOf(said), terms.withId(link?.classId ?? '')];
  const kept = !dates || isOneTerm(linked?.span ?? dates, dates) ? linked : undefined;
  const alike = terms.of(said.code);
  if (alike.length === 0 || (kept && link?.codeKey === classKey(said.code))) return kept;
  return (
    terms.named(said.code) ??
    (dates ? termOfRoster(alike, dates) : undatedTerm(session, alike, said))
  );
}

/** A roster's class is the one of ours that has its code and term, or else a new one. None is ever deleted. */
export const receiveClasses =
  (store: TimetableStore): Handler<'ClassSynced'> =>
  async (session, events) => {
    const items = events.map(({ time, data }) => ({
      ...data,
      id: data.classHash,
      changedAt: Date.parse(time),
    }));
    const news = await newsAmong(session, RosterClass, items);
    const codes = news.map(({ item }) => item.code);
    const linkedIds = news.flatMap(({ stored }) => stored?.classId ?? []);
    const terms = await Terms.read(session, codes, linkedIds);

    const links: RosterClass[] = [];
    for (const { item, stored } of news) {
      const { id, code, name, active, changedAt } = item;
      const rosterTerm = datesOf(item);
      const found = await termOf(session, terms, item, stored);
      const term = found ?? (active ? await terms.add(code, name, rosterTerm) : undefined);
      const classId = term?.class.id ?? '';
      if (term) {
        const changes = {
          ...(stored?.classId === classId && (await renamed(session, term.class, stored, item))),
          ...(active &&
            rosterTerm &&
            !isEqual(rosterTerm, term.class.rosterTerm) && { rosterTerm }),
        };
        if (Object.keys(changes).length > 0) terms.edit(term, changes);
        term.span ??= rosterTerm;
      }
      if (stored && stored.classId !== classId) await reapplyClass(session, stored);
      links.push({ id, codeKey: classKey(code), name, classId, changedAt });
    }
    const classIds = await terms.save();
    await session.upsert(RosterClass, links);
    await store.save(session, { classIds });
  };

/** The roster's classes that staff deleted and have since made again, each with its new id. */
export function findRemade(session: Session): Promise<(RosterClass & { newId: string })[]> {
  const classes = session.table(Class);
  const links = session.table(RosterClass);
  const newTerm =
    `SELECT MAX(c.id) FROM ${classes} c WHERE c.sharedKey = r.codeKey AND c.createdAt > r.changedAt ` +
    `AND NOT EXISTS (SELECT 1 FROM ${links} l WHERE l.classId = c.id)`;
  const remade = `COALESCE((SELECT c.id FROM ${classes} c WHERE c.codeKey = r.codeKey), (${newTerm}))`;
  return session.query(
    `SELECT r.*, ${remade} AS newId FROM ${links} r WHERE ${remade} IS NOT NULL ` +
      `AND NOT EXISTS (SELECT 1 FROM ${classes} o WHERE o.id = r.classId) LIMIT 20`,
    [],
  );
}

export async function linkRemade(session: Session): Promise<void> {
  for (const link of await findRemade(session)) {
    await reapplyClass(session, link);
    await session.update(RosterClass, [{ id: link.id, classId: link.newId }], ['classId']);
  }
}
