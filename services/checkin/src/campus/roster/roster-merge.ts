import { UnusableEvent } from '@catraca/events';
import { byId, groupBy } from '@catraca/platform';
import { revised } from '../rows.js';
import { newStudent } from '../students/save-students.js';
import type { RosterLink, Student } from '../students/student.entity.js';

export interface RosterEntry
  extends Omit<RosterLink, 'studentId'>, Pick<Student, 'matricula' | 'name' | 'email'> {
  changedAt: number;
}

const names = new Intl.Collator('und', { sensitivity: 'base', ignorePunctuation: true });

const isEnrolled = (links: RosterLink[]): boolean =>
  links.length === 0 || links.some((link) => link.active);

/** A sync that was restored from a dump stores the users that the dump lacks under new ids. */
const isSameUser = (link: RosterLink, entry: RosterEntry): boolean =>
  link.id === entry.id || (link.userHash !== null && link.userHash === entry.userHash);

/**
 * Compares times, because a sync that was restored from a dump reuses its version numbers. A link
 * from before times were stored is compared by version, and by the student's last change.
 */
function isOutdated(entry: RosterEntry, link: RosterLink, studentUpdatedAt: number): boolean {
  const isOldVersion = entry.version <= link.version;
  if (link.changedAt === null) return isOldVersion && entry.changedAt <= studentUpdatedAt;
  return entry.changedAt === link.changedAt ? isOldVersion : entry.changedAt < link.changedAt;
}

/** Decides, in memory, what roster entries do to the students that they concern. */
export class RosterMerge {
  readonly changedStudents = new Map<string, Student>();
  readonly changedLinks = new Map<string, RosterLink>();
  private readonly students: Map<string, Student>;
  private readonly idsByMatricula: Map<string, string>;
  private readonly links: Map<string, RosterLink>;
  private readonly linksByStudent: Map<string, RosterLink[]>;
  private readonly studentIdsByUser: Map<string | null, string>;

  /** `links` are those of the entries, and all those of the `students`. */
  constructor(students: Student[], links: RosterLink[]) {
    this.students = byId(students);
    this.idsByMatricula = new Map(students.map(({ matricula, id }) => [matricula, id]));
    this.links = byId(links);
    this.linksByStudent = groupBy(links, (link) => link.studentId);
    this.studentIdsByUser = new Map(links.map((link) => [link.userHash, link.studentId]));
  }

  apply(entry: RosterEntry): void {
    const known = this.links.get(entry.id);
    const linked = this.students.get(known?.studentId ?? '');
    if (known && isOutdated(entry, known, linked?.updatedAt ?? Infinity)) return;

    const holder = this.students.get(this.idsByMatricula.get(entry.matricula) ?? '');
    const student = linked ?? holder ?? this.sameUser(entry) ?? this.create(entry);
    const before = this.linksByStudent.get(student.id) ?? [];
    const superseded = before.filter((link) => link.id !== entry.id && isSameUser(link, entry));
    if (superseded.some((link) => isOutdated(entry, link, student.updatedAt))) return;
    const others = before.filter((link) => !isSameUser(link, entry));
    const isListedElsewhere = others.some((link) => link.active);
    const { matricula, name, email, ...state } = entry;
    const link = { ...state, studentId: student.id };
    const written = [...superseded.map((it) => ({ ...it, active: false })), link];
    const after = [...others, ...written];

    if (entry.active && holder && holder.id !== student.id) {
      throw new UnusableEvent(`The entry's new matrícula belongs to student ${holder.id}.`);
    }
    const isJoining = entry.active && !before.some((it) => isSameUser(it, entry) && it.active);
    if (isJoining && isListedElsewhere && names.compare(student.name, entry.name) !== 0) {
      throw new UnusableEvent(
        `Another roster entry gives this matrícula to student ${student.id}, under another name.`,
      );
    }

    this.revise(student, {
      // An entry that has left the roster does not change the student's details.
      ...(entry.active && { matricula, name, email: email ?? student.email, addedByHand: false }),
      // Only a change in the roster counts, so a corrected name does not bring back a student
      // whom an import deactivated.
      ...(isEnrolled(before) !== isEnrolled(after) && {
        active: isEnrolled(after) && student.suspendedAt === null,
      }),
    });
    this.linksByStudent.set(student.id, after);
    this.studentIdsByUser.set(entry.userHash, student.id);
    for (const it of written) {
      this.links.set(it.id, it);
      this.changedLinks.set(it.id, it);
    }
  }

  /** The name must agree, since a connection made anew for another roster may reuse its users' ids. */
  private sameUser({ userHash, name }: RosterEntry): Student | undefined {
    const student = userHash
      ? this.students.get(this.studentIdsByUser.get(userHash) ?? '')
      : undefined;
    return student && names.compare(student.name, name) === 0 ? student : undefined;
  }

  private create({ matricula, name, email, active }: RosterEntry): Student {
    const student = newStudent({ matricula, name, email, active });
    this.keep(student);
    return student;
  }

  private revise(student: Student, changes: Partial<Student>): void {
    const fields = Object.keys(changes) as (keyof Student)[];
    if (fields.every((field) => student[field] === changes[field])) return;
    this.idsByMatricula.delete(student.matricula);
    this.keep(revised(student, changes));
  }

  private keep(student: Student): void {
    this.students.set(student.id, student);
    this.idsByMatricula.set(student.matricula, student.id);
    this.changedStudents.set(student.id, student);
  }
}
