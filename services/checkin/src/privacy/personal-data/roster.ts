import { idsOf, isoTime, message } from '@catraca/platform';
import { RosterLink } from '../../campus/students/student.entity.js';
import type { PersonalData } from './kind.js';

export const roster: PersonalData = {
  title: message('data.roster', "Entries in the academic system's roster"),
  origin: message(
    'data.roster_origin',
    "The institution's academic system, if it is connected. Its id, matrícula, name, email and status are copied, and nothing else.",
  ),
  purpose: message('data.roster_purpose', "To keep the student's record up to date."),

  async copy(session, { id }) {
    const links = await session.findBy(RosterLink, 'studentId', [id]);
    const rosterEntries = links.map((it) => ({
      id: it.id,
      active: it.active,
      changedAt: isoTime(it.changedAt),
    }));
    return { rosterEntries };
  },

  async erase(session, studentId) {
    const links = await session.findBy(RosterLink, 'studentId', [studentId], ['id']);
    await session.delete(RosterLink, idsOf(links));
    return links.length > 0;
  },

  // A link names nobody, and keeps an old event from creating the student again.
  outlivesLeavers: true,
};
