const DAY_MS = 86_400_000;
const WEEKS = 18;
const DAYS = ['mon wed', 'tue thu', 'fri sat'];
const HOURS = [8, 10, 14, 16];
const STUDENTS_PER_CLASS = 40;

const csv = (header: string, count: number, rowOf: (n: number) => string): string =>
  [header, ...Array.from({ length: count }, (_, n) => rowOf(n))].join('\n');

/** The files of a term that is in its last week. Each room has 12 classes, and each student 4. */
export function termFiles(
  rooms: number,
): Record<'rooms' | 'students' | 'timetable' | 'enrolments', string> {
  const students = rooms * STUDENTS_PER_CLASS * DAYS.length;
  const dates = [7 * (1 - WEEKS), 6].map((days) =>
    new Date(Date.now() + days * DAY_MS).toISOString().slice(0, 10),
  );
  return {
    rooms: csv('code,capacity,timeZone', rooms, (n) => `R${n},60,America/New_York`),
    students: csv('matricula,name', students, (n) => `${n + 1},Student ${n + 1}`),
    timetable: csv(
      'class,room,days,starts,ends,from,to',
      rooms * DAYS.length * HOURS.length,
      (n) => {
        const slot = Math.floor(n / rooms);
        const hour = HOURS[slot % HOURS.length] ?? 0;
        return `C${n},R${n % rooms},${DAYS[Math.floor(slot / HOURS.length)]},${hour}:00,${hour + 1}:50,${dates.join()}`;
      },
    ),
    enrolments: csv('class,matricula', students * HOURS.length, (n) => {
      const [student, hour] = [Math.floor(n / HOURS.length), n % HOURS.length];
      const place = Math.floor(student / DAYS.length);
      // Classmates at one hour part at the next.
      const room = (place + hour * Math.floor(place / rooms)) % rooms;
      return `C${((student % DAYS.length) * HOURS.length + hour) * rooms + room},${student + 1}`;
    }),
  };
}

/** From 0 to 99, fixed by the student and the meeting. */
const SEED = '((s.matricula * 7919 + b.startsAt / 60000 % 9973 * 104729) % 10007)';
const LUCK = `(${SEED} * ${SEED} % 10007 % 100)`;

/** One student in ten misses 30% of their meetings, and the others 8%. Half of the visits have a check-out. */
export function historyStatements(now: number): string[] {
  const comings =
    `(SELECT s.id AS studentId, s.matricula, b.roomId, b.startsAt, b.endsAt, ${LUCK} AS luck, ` +
    `b.startsAt + ${LUCK} % 30 * 60000 - 600000 AS enteredAt ` +
    'FROM checkin_bookings b JOIN checkin_enrolments e ON e.classId = b.classId ' +
    `JOIN checkin_students s ON s.id = e.studentId WHERE b.endsAt < ${now}) c ` +
    'WHERE luck >= CASE WHEN matricula % 10 = 0 THEN 30 ELSE 8 END';
  return [
    'INSERT INTO checkin_visits (id, studentId, roomId, checkedInAt, checkedOutAt, closedBy, flags, voided, stayUntil, eventTime, version) ' +
      "SELECT CONCAT(startsAt, '-', matricula), studentId, roomId, enteredAt, endsAt, " +
      `CASE WHEN luck % 2 = 0 THEN 'checkout' ELSE 'class_end' END, '[]', 0, endsAt, endsAt, 2 FROM ${comings} ORDER BY startsAt`,
    // In order of time, so that one student's scans lie as far apart as they would in life.
    'INSERT INTO checkin_scans (studentId, roomId, direction, source, method, credentialId, scannedAt, flags, superseded) ' +
      "SELECT studentId, roomId, way, 'live', 'CARD', roomId, CASE WHEN way = 'in' THEN checkedInAt ELSE checkedOutAt - 60000 END, '[]', 0 " +
      "FROM checkin_visits v CROSS JOIN (SELECT 'in' AS way UNION ALL SELECT 'out') w " +
      "WHERE v.id NOT LIKE '%-%-%' AND (way = 'in' OR closedBy = 'checkout') ORDER BY v.id",
  ];
}
