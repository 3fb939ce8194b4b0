import { until } from '@catraca/local-servers';
import { printMachine, printTargets } from '../report.js';
import { takeTurns } from '../take-turns.js';
import { Campus, matriculaOf, ROOMS, STUDENTS } from './campus.js';
import type { Result } from './drive.js';
import { summarise } from './rounds.js';

const HOUR_MS = 3_600_000;
const CLASSES_PER_ROOM = 6;

const timeIn = (hours: number): string => new Date(Date.now() + hours * HOUR_MS).toISOString();

/**
 * Rooms that keep seats for their classes, each with six meetings a day around today. The students
 * who will scan are enrolled in a further class, which meets there now.
 */
async function addTimetabledRooms(campus: Campus, students: number): Promise<void> {
  const { checkin, analytics } = campus;
  const roomIds = await campus.addRooms('Booked', { classAccess: 'enrolled_first' });
  const dates = [-24, 48].map((hours) => timeIn(hours).slice(0, 10)).join();
  const rows = roomIds.flatMap((_, room) =>
    Array.from(
      { length: CLASSES_PER_ROOM },
      (_, n) =>
        `C${room}-${n},Class,Booked ${room},mon-sun,${8 + 2 * n}:00,${10 + 2 * n}:00,${dates}`,
    ),
  );
  const header = 'class,name,room,days,starts,ends,from,to';
  await checkin.call('POST', '/timetable/import', [header, ...rows].join('\n'));
  for (const [room, roomId] of roomIds.entries()) {
    await checkin.call('POST', '/classes', { code: `Now${room}` });
    const place = { startsAt: timeIn(-0.5), endsAt: timeIn(3), roomIds: [roomId] };
    await checkin.call('POST', '/meetings', { class: `Now${room}`, ...place });
  }
  const enrolled = Array.from(
    { length: students },
    (_, it) => `Now${it % ROOMS},${matriculaOf(it)}`,
  );
  await checkin.call('POST', '/enrolments/import', ['class,matricula', ...enrolled].join('\n'));
  const expected = ROOMS * (4 * CLASSES_PER_ROOM + 1);
  await until('analytics to hold the timetable', async () => {
    const { meetings } = await analytics.call<{ meetings: number }>('GET', '/analytics/counts');
    return meetings === expected;
  });
}

async function round(campus: Campus, count: number, firstDoor: number): Promise<Result> {
  const result = await campus.pass('in', ROOMS, { count }, firstDoor);
  await campus.untilInside(result.succeeded);
  await campus.pass('out', ROOMS, { count }, firstDoor);
  await campus.untilInside(0);
  return result;
}

/** `npm run bench -- checkin timetable [STUDENTS]` races rooms with a timetable against rooms without. */
export async function compareTimetable(students: number): Promise<boolean> {
  if (!(Number.isInteger(students) && students >= 1 && students <= STUDENTS))
    throw new Error(`The number of students must be from 1 to ${STUDENTS}.`);
  printMachine();
  const campus = await Campus.open();
  try {
    await addTimetabledRooms(campus, students);
    const rounds = await takeTurns({
      without: () => round(campus, students, 0),
      timetabled: () => round(campus, students, ROOMS),
    });
    const [without, timetabled] = [summarise(rounds.without), summarise(rounds.timetabled)];
    const columns = ['perSecond', 'p50', 'p99', 'failed'];
    console.table({ 'no timetable': without, 'with a timetable': timetabled }, columns);
    const share = timetabled.perSecond / without.perSecond;
    return printTargets([
      { name: 'rate with a timetable over without', measured: share, atLeast: 0.9 },
      { name: 'failed check-ins', measured: without.failed + timetabled.failed, atMost: 0 },
    ]);
  } finally {
    await campus.close();
  }
}
