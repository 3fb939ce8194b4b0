import type { Connection, ResultSetHeader, RowDataPacket } from 'mysql2/promise';

export interface Scan {
  /** Missing on the way out. */
  roomId?: string;
  identificationValue: string;
  idempotencyKey: string;
}

export interface Student {
  id: number;
  openVisitId: number | null;
  openRoomId: number | null;
  /** The visit that this scan opened or closed when it was first sent. */
  repeatedVisitId: number | null;
}

/** How a rival keeps rooms within their capacity. */
export interface Rival {
  isolation: string;
  /** Surrounds all the work on one scan. */
  guard?: <T>(scan: Scan, work: () => Promise<T>) => Promise<T>;
  /** Runs in a transaction. Returns the visit's id, or undefined if the room is full. */
  move: (sql: Connection, scan: Scan, student: Student) => Promise<number | undefined>;
}

/** Another request came first, so this one has to start again. */
export class LostRace extends Error {}

/** One query, with no lock: the writes confirm it. */
export async function findStudent(sql: Connection, scan: Scan): Promise<Student | undefined> {
  const [[student]] = await sql.execute<(RowDataPacket & Student)[]>(
    `SELECT s.id, o.id AS openVisitId, o.roomId AS openRoomId, r.id AS repeatedVisitId
    FROM students s LEFT JOIN visits o ON o.openStudentId = s.id
    LEFT JOIN visits r ON r.${scan.roomId === undefined ? 'outKey' : 'inKey'} = ?
    WHERE s.matricula = ?`,
    [scan.idempotencyKey, scan.identificationValue],
  );
  return student;
}

/** Closes the open visit, if there is one, and opens another if the scan is a check-in. */
export async function writeVisits(sql: Connection, scan: Scan, student: Student): Promise<number> {
  const { roomId, idempotencyKey } = scan;
  const { id, openVisitId } = student;
  if (openVisitId !== null) {
    const [{ affectedRows }] = await sql.execute<ResultSetHeader>(
      'UPDATE visits SET checkedOutAt = ?, openStudentId = NULL, outKey = ? ' +
        'WHERE id = ? AND checkedOutAt IS NULL',
      [Date.now(), roomId === undefined ? idempotencyKey : null, openVisitId],
    );
    if (affectedRows === 0) throw new LostRace();
  }
  if (roomId === undefined) return Number(openVisitId);
  const [{ insertId }] = await sql.execute<ResultSetHeader>(
    'INSERT INTO visits (studentId, openStudentId, roomId, checkedInAt, inKey) VALUES (?, ?, ?, ?, ?)',
    [id, id, roomId, Date.now(), idempotencyKey],
  );
  return insertId;
}
