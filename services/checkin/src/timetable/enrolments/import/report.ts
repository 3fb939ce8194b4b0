import { message, rowNote, type RowNote } from '@catraca/platform';
import { MOST_NAMED, type Place } from '../../../campus/imports/import-kind.js';
import type { Planned } from '../enrolments.js';
import type { EnrolmentFile } from './enrolment-file.js';
import type { ClassesRead } from './file-classes.js';
import type { EnrolmentResult } from './import.schemas.js';
import type { Matches } from './match-rows.js';
import type { Absentees, Member } from './missing.js';

const OVERRULED = {
  removedByStaff: message(
    'enrolment_removed_by_staff',
    'Staff took this student out of the class, and they stay out.',
  ),
  addedByStaff: message(
    'enrolment_added_by_staff',
    'Staff enrolled this student in the class, and they stay in it.',
  ),
};

const firstFew = <T>(items: Iterable<T>): T[] => [...items].slice(0, MOST_NAMED);

const named = ({ class: { code }, student }: Member): EnrolmentResult['missing'][number] => ({
  class: code,
  key: student.matricula,
  name: student.name,
});

/** Gathers the reply. It counts every enrolment, and names the first `MOST_NAMED` of each action. */
export class EnrolmentReport {
  private readonly counts = { created: 0, updated: 0, unchanged: 0, ended: 0, neverEnrolled: 0 };
  private readonly changes: EnrolmentResult['changes'] = [];
  private readonly overruled: RowNote[] = [];
  private readonly newClasses: string[] = [];
  private readonly teachers = { teachersAdded: 0, teachersRemoved: 0 };

  constructor(private readonly file: EnrolmentFile) {}

  addClasses({ created, teachers }: ClassesRead): void {
    this.newClasses.push(...created.map((it) => it.code));
    this.teachers.teachersAdded += teachers.added;
    this.teachers.teachersRemoved += teachers.removed;
  }

  add({ item, action }: Planned<Member & { place?: Place }>): void {
    if (action === 'removedByStaff' || action === 'addedByStaff') {
      if (item.place) this.overruled.push(rowNote(item.place, OVERRULED[action]));
      return;
    }
    this.counts[action] += 1;
    if (action === 'unchanged' || action === 'neverEnrolled') return;
    if (this.counts[action] <= MOST_NAMED) this.changes.push({ action, ...named(item) });
  }

  toResult(matches: Matches, { missing, spared }: Absentees): EnrolmentResult {
    const { layout, classes, rejected = [], warnings = [], notStudents } = this.file;
    const { newClasses, teachers } = this;
    const tabOf = ({ sheet = '' }: RowNote): number => layout.sheets.read.indexOf(sheet);
    const inFileOrder = (notes: RowNote[]): RowNote[] =>
      notes.sort((a, b) => tabOf(a) - tabOf(b) || a.row - b.row);
    return {
      ...this.counts,
      changes: this.changes,
      rejected: inFileOrder(matches.rejected.concat(rejected)),
      overruled: inFileOrder(this.overruled),
      warnings,
      unmatchedClasses: firstFew(matches.unmatchedClasses),
      unmatchedStudents: firstFew(matches.unmatchedStudents),
      missing: firstFew(missing).map(named),
      missingCount: missing.length,
      spared: firstFew(spared).map(named),
      bundle: classes && {
        classesCreated: newClasses.length,
        newClasses: firstFew(newClasses),
        ...teachers,
      },
      notStudents,
      ...layout,
    };
  }
}
