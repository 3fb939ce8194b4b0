import { UnusableEvent, type CloudEvent, type Handler } from '@catraca/events';
import { byId, idsOf, message } from '@catraca/platform';
import { partition } from 'es-toolkit';
import { audit } from '../../audit/audit.js';
import { keepEarlierMatriculas } from '../students/earlier-matriculas.js';
import { saveStudents } from '../students/save-students.js';
import { studentDeed } from '../students/student-deeds.js';
import { RosterLink, Student } from '../students/student.entity.js';
import { newStudentSchema } from '../students/student.schemas.js';
import { findErased, repeatErasures } from '../students/tombstones.js';
import { RosterMerge, type RosterEntry } from './roster-merge.js';

const ROSTER = { id: 'roster', role: null, name: 'Roster' };
const EDITED = message('student.edited_by_roster', 'Changed a student, as the roster said');

function toEntry({ subject, time, data }: CloudEvent<'StudentSynced'>): RosterEntry {
  const parsed = newStudentSchema.safeParse({ matricula: data.matricula, name: data.name });
  if (!parsed.success) {
    const faults = parsed.error.issues.map(({ path, message }) => `${path.join()}: ${message}`);
    throw new UnusableEvent(faults.join('; '));
  }
  const { matricula, name } = parsed.data;
  // A mistyped email address must not keep a student out of the building.
  const email = newStudentSchema.shape.email.safeParse(data.email).data ?? null;
  const { active, version, userHash = null } = data;
  const changedAt = Date.parse(time);
  return { id: subject, matricula, name, email, active, version, changedAt, userHash };
}

export const applyRoster: Handler<'StudentSynced'> = async (session, events, platform) => {
  const entries = events.map(toEntry);
  const ownLinks = await session.lock(RosterLink, idsOf(entries));
  const matriculas = entries.map(({ matricula }) => matricula);
  const holders = await session.findBy(Student, 'matricula', matriculas);
  const linkedIds = byId(ownLinks);
  const newUsers = entries.flatMap(({ id, userHash }) =>
    linkedIds.has(id) ? [] : (userHash ?? []),
  );
  const earlierLinks = await session.findBy(RosterLink, 'userHash', newUsers);
  const studentIds = [
    ...[...ownLinks, ...earlierLinks].map((it) => it.studentId),
    ...idsOf(holders),
  ];
  const students = byId(await session.lock(Student, studentIds));
  const links = byId([...ownLinks, ...(await session.findBy(RosterLink, 'studentId', studentIds))]);

  const people = entries.map(({ id, matricula }) => ({ entry: id, matricula }));
  const erased = await findErased(session, platform, people);
  await repeatErasures(session, platform, erased);
  const erasedIds = new Set([...erased.keys()].map(({ entry }) => entry));

  const merge = new RosterMerge([...students.values()], [...links.values()]);
  for (const entry of entries) if (!erasedIds.has(entry.id)) merge.apply(entry);

  const saved = [...merge.changedStudents.values()];
  const [changed, created] = partition(saved, ({ id }) => students.has(id));
  await saveStudents(session, { created, changed });
  const edits = changed.map((after) => ({ before: students.get(after.id) as Student, after }));
  await keepEarlierMatriculas(session, edits);
  const deeds = edits.map((edit) => studentDeed(EDITED, edit));
  await audit(session, ROSTER, deeds);
  const [relinked, added] = partition([...merge.changedLinks.values()], ({ id }) => links.has(id));
  await session.update(RosterLink, relinked);
  await session.insert(RosterLink, added);
};
