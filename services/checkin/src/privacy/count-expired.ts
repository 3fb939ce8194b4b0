import type { Session } from '@catraca/platform';
import { Student } from '../campus/students/student.entity.js';
import { Visit } from '../campus/visits/visit.entity.js';
import { RefusedScan } from '../door/refusals/refused-scan.entity.js';
import { ScanFact } from '../door/scan.entities.js';

export type Expired = Record<'visits' | 'refusals' | 'students', number>;

/** A student who is suspended is kept, or the next import would bring them back active. */
export const HAS_LEFT = 'NOT active AND (suspendedAt IS NULL OR suspensionPresumed)';

/** Each follows `FROM`, and takes the cutoff for every `?`. */
function expiredRows(session: Session): Record<keyof Expired, string> {
  const students = session.table(Student);
  const laterScans = `SELECT 1 FROM ${session.table(ScanFact)} WHERE studentId = ${students}.id AND scannedAt >= ?`;
  return {
    visits: `${session.table(Visit)} WHERE studentId IS NOT NULL AND checkedInAt < ?`,
    refusals: `${session.table(RefusedScan)} WHERE studentId IS NOT NULL AND refusedAt < ?`,
    students: `${students} WHERE ${HAS_LEFT} AND updatedAt < ? AND NOT EXISTS (${laterScans})`,
  };
}

function queryExpired<Row>(session: Session, sql: string, cutoff: number): Promise<Row[]> {
  const values = [...sql.matchAll(/\?/g)].map(() => cutoff);
  return session.query<Row>(sql, values);
}

/** What retention would remove, were its period to begin at `cutoff`. */
export async function countExpired(session: Session, cutoff: number): Promise<Expired> {
  const counts = Object.entries(expiredRows(session)).map(
    ([name, rows]) => `(SELECT COUNT(*) FROM ${rows}) AS ${name}`,
  );
  const [expired] = await queryExpired(session, `SELECT ${counts.join()}`, cutoff);
  return expired as Expired;
}

export async function isNothingExpired(session: Session, cutoff: number): Promise<boolean> {
  for (const rows of Object.values(expiredRows(session))) {
    const found = await queryExpired(session, `SELECT 1 FROM ${rows} LIMIT 1`, cutoff);
    if (found.length > 0) return false;
  }
  return true;
}
