import type { Connection, RowDataPacket } from 'mysql2/promise';
import { MATRICULA_DIGITS, ROOMS, STUDENTS } from './site.js';

const DAY_MS = 86_400_000;
const VISIT_MS = 3_000_000;
const DAYS = 365;
/** A day short of their life, so that no pruning runs beside the rounds. */
const RECEIPT_DAYS = 89;
const VISITS_PER_STATEMENT = 100_000;

/** A row per visit: `n`, its time `at`, its student `s` and its room `r`. */
function visitsOf(first: number, last: number, start: number, stepMs: number): string {
  return (
    `(SELECT seq AS n, ${start} + FLOOR(seq * ${stepMs}) AS at FROM seq_${first}_to_${last}) v ` +
    'STRAIGHT_JOIN checkin_students s ' +
    `ON s.matricula = LPAD(n * 7919 % ${STUDENTS}, ${MATRICULA_DIGITS}, '0') ` +
    `STRAIGHT_JOIN checkin_rooms r ON r.code = CONCAT('Room ', CRC32(n) % ${ROOMS})`
  );
}

/** As long as a real id, and in the order of time as those are. */
const ID = "LOWER(CONCAT(INSERT(LPAD(HEX(at), 12, '0'), 9, 0, '-'), '-7', LEFT(SHA2(n, 256), 21)))";
const END = `at + ${VISIT_MS}`;
const BOTH_WAYS = `JOIN (SELECT 'in' AS way, 0 AS later UNION SELECT 'out', ${VISIT_MS}) w`;
const RECEIPT_ID = 'LEFT(TO_BASE64(UNHEX(SHA2(CONCAT(n, way), 256))), 43)';

/** Writes a past year straight into both services' tables: visits, their scans and their receipts. */
export async function storeHistory(sql: Connection, visits: number): Promise<void> {
  const now = Date.now();
  const start = now - (DAYS + 1) * DAY_MS;
  for (let first = 0; first < visits; first += VISITS_PER_STATEMENT) {
    const last = Math.min(first + VISITS_PER_STATEMENT, visits) - 1;
    const from = visitsOf(first, last, start, (DAYS * DAY_MS) / visits);
    const visit = `${ID}, s.id, r.id, at, ${END}, 'checkout', 0, 2`;
    const columns = 'id, studentId, roomId, checkedInAt, checkedOutAt, closedBy, voided, version';
    for (const statement of [
      `checkin_visits (${columns}, flags, stayUntil, eventTime) ` +
        `SELECT ${visit}, '[]', ${END}, ${END} FROM ${from}`,
      `analytics_visits (${columns}, isLong) SELECT ${visit}, 0 FROM ${from}`,
      'checkin_scans (studentId, roomId, direction, source, method, credentialId, receiptId, ' +
        `scannedAt, flags, superseded) SELECT s.id, r.id, way, 'live', 'MATRICULA', r.id, ` +
        `${RECEIPT_ID}, at + later, '[]', 0 FROM ${from} ${BOTH_WAYS}`,
      `checkin_receipts (id, fingerprint, reply, createdAt) SELECT ${RECEIPT_ID}, ${RECEIPT_ID}, ` +
        `(SELECT MAX(reply) FROM (SELECT reply FROM checkin_receipts LIMIT 1) one), at + later ` +
        `FROM ${from} ${BOTH_WAYS} WHERE at > ${now - RECEIPT_DAYS * DAY_MS}`,
    ]) {
      await sql.query(`INSERT INTO ${statement}`);
    }
  }
}

/** With their indexes, by InnoDB's estimate. */
export async function megabytesByTable(sql: Connection): Promise<Record<string, number>> {
  const tables = ['checkin_visits', 'checkin_scans', 'checkin_receipts', 'analytics_visits'];
  await sql.query(`ANALYZE TABLE ${tables.join()}`);
  const [rows] = await sql.query<(RowDataPacket & { name: string; bytes: number })[]>(
    'SELECT table_name AS name, data_length + index_length AS bytes ' +
      'FROM information_schema.tables WHERE table_name IN (?)',
    [tables],
  );
  return Object.fromEntries(rows.map(({ name, bytes }) => [name, Math.round(bytes / 1e6)]));
}
