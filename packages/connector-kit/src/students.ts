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
}
