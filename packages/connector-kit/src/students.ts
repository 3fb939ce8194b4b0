/**
 * Says which records are students. The engine then never stores one who was erased, and deletes those
 * who were erased or who left before the retention period.
 */
export interface StudentRecords<Settings = unknown, Data = unknown> {
  kind: string;
  /** Names the roster within which a record's key is one person. If it changes, only the matrícula matches. */
  roster(settings: Settings): string;
  matricula(data: Data): string;
  isActive(data: Data): boolean;
  /**
   * Other kinds of record that belong to a student, each with the key of that student's record. They
   * are deleted with it, so store one only while `memory` has its student. `isActive` is asked of them too.
   * One with no key is no student's, and is deleted only when it has been inactive for the retention period.
   */
  belongings?: Record<string, (data: never) => string | undefined>;
}
