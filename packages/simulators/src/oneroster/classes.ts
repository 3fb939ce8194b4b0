import { numbered, padded } from '../formats.js';
import { makeStudent, type RosterUser } from './users.js';

/** A class or an enrolment, as it is sent. */
export interface RosterItem {
  sourcedId: string;
  status: string;
  dateLastModified: string;
  [field: string]: unknown;
}

const UNCHANGED = { status: 'active', dateLastModified: '2026-01-01T00:00:00.000Z' };
const school = { sourcedId: 'campus', type: 'org' };

/** Class number `n` has the sourcedId `c-000n` and the code `OR000n`. */
export function makeClass(n: number): RosterItem {
  const id = padded(n, 4);
  const names = { title: `Seminário ${n}`, classCode: `OR${id}`, classType: 'scheduled' };
  return { sourcedId: `c-${id}`, ...UNCHANGED, ...names, school };
}

export function makeTeacher(n: number): RosterUser {
  const username = `t${padded(n, 4)}`;
  const own = { sourcedId: username, username, email: `${username}@campus.example` };
  return { ...makeStudent(n), ...own, identifier: username, role: 'teacher' };
}

export function makeEnrollment(group: RosterItem, { sourcedId, role }: RosterUser): RosterItem {
  return {
    sourcedId: `e-${group.sourcedId}-${sourcedId}`,
    ...UNCHANGED,
    role,
    primary: String(role === 'teacher'),
    class: { sourcedId: group.sourcedId, type: 'class' },
    user: { sourcedId, type: 'user' },
    school,
  };
}

/** `count` classes, each with a teacher, that share the students between them. */
export function makeClasses(
  count: number,
  students: RosterUser[],
): { classes: RosterItem[]; users: RosterUser[]; enrollments: RosterItem[] } {
  const [classes, teachers] = [numbered(count, makeClass), numbered(count, makeTeacher)];
  const enrollments = [teachers, students].flatMap((users) =>
    users.flatMap((user, at) => {
      const group = classes[at % count];
      return group ? makeEnrollment(group, user) : [];
    }),
  );
  return { classes, users: [...teachers, ...students], enrollments };
}
