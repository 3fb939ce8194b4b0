import { naturalId, type ChangedRecord, type Connector } from '@catraca/connector-kit';

/** An academic session. */
export interface Term {
  startDate: string;
  /** Excluded. */
  endDate: string;
}

export interface RosterClass {
  title: string;
  /** As the roster gives it. */
  classCode: string;
  /** Ours. Null until the whole list has shown whether another class has the same. */
  code: string | null;
  /** The `sourcedId`s of its academic sessions, and their dates taken together. */
  sessions?: string[];
  term?: Term;
  active: boolean;
}

export interface Teacher {
  name: string;
  username: string | null;
  email: string | null;
}

/** Retention deletes one that has long been inactive. */
export type StoredTeacher = Teacher & { active: boolean };

export interface Enrolment {
  /** Both are a `sourcedId`. */
  class: string;
  user: string;
  /** A student's has a matrícula, and a teacher's has the teacher. */
  matricula: string | null;
  teacher: Teacher | null;
  beginDate: string | null;
  /** Excluded. */
  endDate: string | null;
  active: boolean;
  /** The roster says that it has ended. It stays active until the pull's end has checked how many did. */
  leaving?: true;
}

type Announcement = ReturnType<NonNullable<Connector['announce']>>;

export function announceClass(record: ChangedRecord): Announcement {
  const { id: subject, connection, key, version, time } = record;
  const { code, title, term = null, active } = record.data as RosterClass;
  if (code === null) return undefined;
  const classHash = naturalId(connection, key);
  const data = { connection, classHash, code, name: title || code, term, active, version };
  return { type: 'ClassSynced', subject, time, data };
}

export function announceEnrolment(record: ChangedRecord): Announcement {
  const { id: subject, connection, key, version, time } = record;
  const { class: classId, user, leaving, ...said } = record.data as Enrolment;
  if (leaving) return undefined;
  const hashes = {
    enrolmentHash: naturalId(connection, key),
    classHash: naturalId(connection, classId),
    userHash: naturalId(connection, user),
  };
  return {
    type: 'EnrolmentSynced',
    subject,
    time,
    data: { connection, ...hashes, ...said, version },
  };
}
