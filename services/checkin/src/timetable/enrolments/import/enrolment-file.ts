import type { Interval } from '@catraca/events';
import type { Message, RowNote } from '@catraca/platform';
import type { TableLayout } from '@catraca/tables';
import type { Place } from '../../../campus/imports/import-kind.js';
import type { Days } from '../class-days.js';
import type { RosterTeacher } from '../roster-teachers.js';

/** The `origin` of enrolments that came from a spreadsheet or a bundle. */
export const BY_FILE = 'file';
/** A large university's term: 60,000 students in eight classes each. */
export const MOST_ENROLMENT_ROWS = 500_000;

export interface FileRow extends Days {
  place: Place;
  /** Either is empty if it cannot be read, and then the row has a `problem`. */
  code: string;
  matricula: string;
  /** Its class's dates, if a bundle gives them. */
  term?: Interval;
  name?: string;
  hasLeft?: boolean;
  problem?: Message;
}

export interface FileClass {
  code: string;
  name?: string;
  term?: Interval;
  teachers: RosterTeacher[];
  formerTeachers: RosterTeacher[];
}

/** A spreadsheet or a bundle that has been read to its end. */
export interface EnrolmentFile {
  layout: TableLayout;
  rows: FileRow[];
  /** Only a bundle has these, and may create them. */
  classes?: FileClass[];
  /** It holds only changes, so it says nothing of who is missing. */
  isDelta?: boolean;
  /** Rows that are about no student. */
  rejected?: RowNote[];
  warnings?: RowNote[];
  notStudents?: number;
}
