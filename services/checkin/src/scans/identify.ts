import { groupBy, placeholders, type Session } from '@catraca/platform';
import { Student } from '../students/student.entity.js';
import { Visit } from '../visits/visit.entity.js';
import { IDENTIFIER_COLUMNS, type Entrant, type Identity } from './scan.js';

interface Sighting {
  sought: string;
  studentId: string;
  roomId: string | null;
}

export interface Identified<T> {
  /** Who each scan turns out to be; no entry if nobody. */
  studentIds: Map<T, string>;
  /** The rooms of their open visits. Nothing is locked, so these may have changed already. */
  lastSeenIn: string[];
}

function soughtValue({ method, value, badge }: Identity): string {
  return method === 'QR_CODE' ? (badge?.studentId ?? '') : value;
}

async function sightingsBy(
  session: Session,
  column: keyof Student,
  values: string[],
): Promise<Map<string, Sighting>> {
  const rows = await session.query<Sighting>(
    `SELECT student.${column} AS sought, student.id AS studentId, visit.roomId ` +
      `FROM ${session.table(Student)} student ` +
      `LEFT JOIN ${session.table(Visit)} visit ON visit.openStudentId = student.id ` +
      `WHERE student.${column} IN ${placeholders(values.length)}`,
    values,
  );
  return new Map(rows.map((row) => [row.sought, row]));
}

/** One statement per method. */
export async function identify<T extends { identity: Identity }>(
  session: Session,
  scans: T[],
): Promise<Identified<T>> {
  const studentIds = new Map<T, string>();
  const lastSeenIn: string[] = [];
  await Promise.all(
    [...groupBy(scans, (scan) => scan.identity.method)].map(async ([method, own]) => {
      const values = own.map((scan) => soughtValue(scan.identity));
      const found = await sightingsBy(session, method ? IDENTIFIER_COLUMNS[method] : 'id', values);
      for (const scan of own) {
        const sighting = found.get(soughtValue(scan.identity));
        if (sighting) studentIds.set(scan, sighting.studentId);
        if (sighting?.roomId) lastSeenIn.push(sighting.roomId);
      }
    }),
  );
  return { studentIds, lastSeenIn };
}

export function isBadgeRevoked({ badge }: Identity, student: Entrant): boolean {
  return badge !== undefined && badge.serial !== student.badge;
}
