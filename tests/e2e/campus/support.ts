import { randomUUID } from 'node:crypto';
import { HOUR_MS } from '@catraca/platform/basics';
import { byMatricula } from '../support/api.js';
import { isCluster } from '../support/deployment.js';
import { eventually } from '../support/eventually.js';

const START = Date.now() - (Date.now() % 60_000);
const EVERY_DAY = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

/** Before the whole minute in which the suite began. */
export const hoursAgo = (hours) => new Date(START - hours * HOUR_MS).toISOString();

/** The fields of a room that is open every day between these two moments' times of day. */
export const openBetween = (from, to) => ({
  timeZone: 'UTC',
  openingHours: [{ days: EVERY_DAY, opens: from.slice(11, 16), closes: to.slice(11, 16) }],
});

export const refusal = (status, reason) => ({ status, body: { success: false, reason } });

export const scanned = (direction, room, student, scannedAt) => ({
  idempotencyKey: randomUUID(),
  direction,
  scannedAt,
  roomId: room.id,
  ...byMatricula(student),
});

export const upload = async (api, ...scans) =>
  (await api.ok('POST', '/checkin/offline', { scans })).results;

/** Oldest first. */
export const visitsOf = async (api, student) =>
  (await api.all(`/checkin/history/${student.id}`)).reverse();

export const spansOf = async (api, student) =>
  (await visitsOf(api, student)).map((it) => [
    it.roomId,
    it.checkedInAt,
    it.checkedOutAt,
    it.closedBy,
  ]);

/** Does `work` while the services are down. */
export async function whileDown(catraca, services, work) {
  await Promise.all(services.flatMap((it) => catraca.of(it)).map((it) => it.stop()));
  try {
    return await work();
  } finally {
    await catraca.startAll();
  }
}

/** Moves a student's visits and scans into the past, as if that much time had gone by. */
export async function age(catraca, student, ms) {
  const shift = (table, columns) =>
    catraca.sql(
      'checkin',
      `UPDATE checkin_${table} SET ${columns.map((it) => `${it} = ${it} - ${ms}`).join()} WHERE studentId = ?`,
      [student.id],
    );
  await shift('visits', ['checkedInAt', 'renewedAt', 'checkedOutAt', 'dueAt', 'stayUntil']);
  await shift('scans', ['scannedAt']);
}

/** Every column, of every table of a service, that holds one of the texts. */
export async function columnsHolding(catraca, service, texts) {
  const columns = await catraca.sql(
    service,
    isCluster
      ? 'SELECT table_name AS t, column_name AS c FROM information_schema.columns WHERE table_schema = DATABASE()'
      : "SELECT m.name AS t, p.name AS c FROM sqlite_master m, pragma_table_info(m.name) p WHERE m.type = 'table'",
  );
  const own = columns.filter(({ t }) => t.startsWith(`${service}_`));
  const counts = own.map(
    ({ t, c }) =>
      `(SELECT COUNT(*) FROM ${t} WHERE ${texts.map(() => `INSTR(\`${c}\`, ?)`).join(' OR ')}) AS \`${t}.${c}\``,
  );
  const [row] = await catraca.sql(
    service,
    `SELECT ${counts.join()}`,
    own.flatMap(() => texts),
  );
  return Object.keys(row).filter((column) => Number(row[column]) > 0);
}

export const idsOf = (people) => people.map((it) => it.studentId ?? it.id).sort();

/** Waits until the utilisation report matches. */
export const usageReaches = (api, query, expected) =>
  eventually(async () =>
    expect(await api.read(`/analytics/utilisation?${new URLSearchParams(query)}`)).toMatchObject(
      expected,
    ),
  );
