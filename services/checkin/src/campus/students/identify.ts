import { groupBy, type Session } from '@catraca/platform';
import { findCardHolders } from './card-holders.js';
import { cardKeyOf } from './card-key.js';
import { Student } from './student.entity.js';

const IDENTIFIER_COLUMNS = {
  MATRICULA: 'matricula',
  CPF: 'cpf',
  CARD: 'card',
  QR_CODE: 'id',
} as const;
export type Method = keyof typeof IDENTIFIER_COLUMNS;
export const METHODS = Object.keys(IDENTIFIER_COLUMNS) as Method[];

export interface Badge {
  studentId: string;
  /** Valid while it is the student's `badge`. */
  serial: string;
}

export interface Identity {
  /** Null when the student is named by id alone. */
  method: Method | null;
  value: string;
  /** The student that `value` has to turn out to be, when the request names both. */
  studentId?: string;
  /** What a `QR_CODE` says, if its signature is good. */
  badge?: Badge;
}

type IdentifierColumn = (typeof IDENTIFIER_COLUMNS)[Method];

export function columnOf({ method }: Identity): IdentifierColumn {
  return method ? IDENTIFIER_COLUMNS[method] : 'id';
}

export function soughtValue({ method, value, badge }: Identity): string {
  return method === 'QR_CODE' ? (badge?.studentId ?? '') : value;
}

/** Whether the student has the identifier that was scanned. */
export function isHolder(identity: Identity, student: Pick<Student, IdentifierColumn>): boolean {
  if (identity.method !== 'CARD') return student[columnOf(identity)] === soughtValue(identity);
  return student.card !== null && cardKeyOf(student.card) === cardKeyOf(identity.value);
}

async function findHolders(
  session: Session,
  column: IdentifierColumn,
  values: string[],
): Promise<(value: string) => { id: string } | undefined> {
  if (column === 'card') return findCardHolders(session, values);
  const students = await session.findBy(Student, column, values, ['id', column]);
  const byValue = new Map(students.map((student) => [student[column], student]));
  return (value) => byValue.get(value);
}

/** The id of each scan's student, with no entry for an unknown one. One query per kind of identifier. */
export async function identify<T extends { identity: Identity }>(
  session: Session,
  scans: T[],
): Promise<Map<T, string>> {
  const studentIds = new Map<T, string>();
  for (const [column, own] of groupBy(scans, (scan) => columnOf(scan.identity))) {
    const values = own.map((scan) => soughtValue(scan.identity));
    const holderOf = await findHolders(session, column, values);
    for (const scan of own) {
      const id = holderOf(soughtValue(scan.identity))?.id;
      if (id) studentIds.set(scan, id);
    }
  }
  return studentIds;
}

export function isBadgeRevoked({ badge }: Identity, student: Pick<Student, 'badge'>): boolean {
  return badge !== undefined && badge.serial !== student.badge;
}
