import type { Credential, Database, Message, Session } from '@catraca/platform';
import type { Student } from '../../campus/students/student.entity.js';

/** One kind of data that check-in holds about a student, and how each of their rights reaches it. */
export interface PersonalData {
  /** Where it comes from and what it is for, as the student's copy says (LGPD art. 19). */
  title: Message;
  origin: Message;
  purpose: Message;
  /** Its keys in the student's copy, each with all that is held. */
  copy(session: Session, student: Student, caller: Credential): Promise<Record<string, unknown>>;
  /** Removes what must end with the student's record, whether that is deleted, erased or expired. */
  onDelete?(session: Session, student: Student): Promise<void>;
  /**
   * Removes all that names the student or holds their id, and returns whether there was any. It runs
   * before `onDelete`, and also for a student who was deleted earlier. The student is locked.
   */
  erase?(session: Session, studentId: string): Promise<boolean>;
  /** Retention erases a student who has left, but for the kinds that set this. */
  outlivesLeavers?: boolean;
  /** Removes some of what is older than `cutoff`, in a short transaction. Returns true if more may be left. */
  expire?(database: Database, cutoff: number): Promise<boolean>;
}
