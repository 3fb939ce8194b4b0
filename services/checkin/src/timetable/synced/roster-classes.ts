import type { Handler } from '@catraca/events';
import { byId, type Session } from '@catraca/platform';
import { revised } from '../../campus/rows.js';
import { Class } from '../classes/class.entity.js';
import { classKey, findClasses, newClass } from '../classes/classes.js';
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

/** What the timetable or staff called a class stands. Only what the roster gave it follows the roster. */
async function renamed(
  session: Session,
  linked: Class,
  link: RosterClass,
  said: { code: string; name: string },
): Promise<Class> {
  const codeKey = classKey(said.code);
  const takesCode =
    codeKey !== link.codeKey &&
    linked.codeKey === link.codeKey &&
    !(await session.manager.existsBy(Meeting, { classId: linked.id }));
  const takesName = said.name !== link.name && linked.name === link.name;
  if (!takesCode && !takesName) return linked;
  return revised(linked, {
    ...(takesCode && { code: said.code, codeKey }),
    ...(takesName && { name: said.name }),
  });
}

/** A roster's class is the one of ours that has its code, or else a new one. None is ever deleted. */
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
    const byKey = await findClasses(session, codes);
    const linkedIds = news.flatMap(({ stored }) => stored?.classId ?? []);
    const known = byId(await session.findBy(Class, 'id', linkedIds));

    const [links, classIds] = [[] as RosterClass[], [] as string[]];
    for (const { item, stored } of news) {
      const { id, code, name, changedAt } = item;
      const codeKey = classKey(code);
      const linked = known.get(stored?.classId ?? '');
      const before = (stored?.codeKey === codeKey && linked) || (byKey.get(codeKey) ?? linked);
      let after = before ?? (item.active ? newClass(code, name) : undefined);
      if (stored && linked && before?.id === linked.id)
        after = await renamed(session, linked, stored, item);
      if (after && after !== before) {
        await (before ? session.update(Class, [after]) : session.insert(Class, [after]));
        byKey.delete(before?.codeKey ?? '');
        byKey.set(after.codeKey, after);
        known.set(after.id, after);
        classIds.push(after.id);
      }
      if (stored && stored.classId !== after?.id) await reapplyClass(session, stored);
      links.push({ id, codeKey, name, classId: after?.id ?? '', changedAt });
    }
    await session.upsert(RosterClass, links);
    await store.save(session, { classIds });
  };

/** The roster's classes that staff deleted and have since made again, each with its new id. */
export function findRemade(session: Session): Promise<(RosterClass & { newId: string })[]> {
  const classes = session.table(Class);
  return session.query(
    `SELECT r.*, c.id AS newId FROM ${session.table(RosterClass)} r ` +
      `JOIN ${classes} c ON c.codeKey = r.codeKey WHERE c.id <> r.classId ` +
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
