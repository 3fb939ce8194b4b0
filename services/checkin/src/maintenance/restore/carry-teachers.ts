import { byId, groupBy, type Replaced, type Session } from '@catraca/platform';
import { Class, ClassTeacher } from '../../timetable/classes/class.entity.js';
import { BY_STAFF, placeKey, saveTeachers } from '../../timetable/classes/teachers.js';
import { sharedCodeOf, Terms } from '../../timetable/classes/terms.js';
import type { TimetableStore } from '../../timetable/store.js';

const byStaff = (from: Session): Promise<ClassTeacher[]> =>
  from.select(ClassTeacher, 'WHERE origin = ?', [BY_STAFF]);

/**
 * The ids here of these later classes. One that the backup lacks is added with no meetings, or the
 * import that brings it back would bring back its removed teachers too.
 */
async function restoredIds(
  session: Session,
  classes: Class[],
  store: TimetableStore,
): Promise<Map<string, string>> {
  const codes = classes.flatMap((it) => [it.code, sharedCodeOf(it)]);
  const terms = await Terms.read(
    session,
    codes,
    classes.map((it) => it.id),
  );
  const ids = new Map<string, string>();
  for (const it of classes) {
    const term =
      terms.withId(it.id) ??
      terms.of(it.code).find(({ class: { codeKey } }) => codeKey === it.codeKey) ??
      (await terms.add(sharedCodeOf(it), it.name));
    ids.set(it.id, term.class.id);
  }
  await store.save(session, { classIds: await terms.save() });
  return ids;
}

/** Repeats the changes that staff made to classes' teachers. The caller has called `lockTimetable`. */
export async function carryTeachers(
  session: Session,
  replaced: Replaced,
  store: TimetableStore,
): Promise<void> {
  const restored = await byStaff(session);
  const [known, ofClass] = [byId(restored), groupBy(restored, (it) => it.classId)];
  const others = (await replaced.read(byStaff)).filter(({ id }) => !known.has(id));
  const bereft = others.flatMap((it) => (it.removed ? it.classId : []));
  const ids = await restoredIds(
    session,
    await replaced.read((it) => it.findBy(Class, 'id', bereft)),
    store,
  );
  const moved = others.map((it) => ({ ...it, classId: ids.get(it.classId) ?? it.classId }));
  const classes = byId(
    await session.findBy(
      Class,
      'id',
      moved.map((it) => it.classId),
      ['id'],
    ),
  );
  // Ids are in order of time, and the backup may be the later of the two. A removal stands either way.
  const isLater = ({ id, classId }: ClassTeacher): boolean =>
    (ofClass.get(classId) ?? []).every((it) => it.id < id);
  const added = moved.filter((it) => classes.has(it.classId) && (it.removed || isLater(it)));
  const places = new Set(added.map(placeKey));
  await saveTeachers(session, {
    added,
    dropped: restored.filter((it) => places.has(placeKey(it))),
  });
}
