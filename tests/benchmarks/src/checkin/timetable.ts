import { until, type Catraca } from '@catraca/local-servers';
import { matriculaOf, ROOMS, STUDENTS, type Door } from './site.js';

const HOUR_MS = 3_600_000;
const CLASSES_PER_ROOM = 6;

/** The setting of a room that gives its door the most to work out. */
export const KEEPS_SEATS = { classAccess: 'enrolled_first' };

/** Where a student's class meets now. */
export const classroomOf = (student: number, rooms = ROOMS): number => student % rooms;

const timeIn = (hours: number): string => new Date(Date.now() + hours * HOUR_MS).toISOString();

/**
 * Gives each room six meetings a day around today. Every student is enrolled in a further class,
 * which is meeting now.
 */
export async function addTimetable(
  checkin: Catraca,
  analytics: Catraca,
  doors: Door[],
): Promise<void> {
  const classrooms = doors.slice(0, ROOMS);
  const dates = [-24, 48].map((hours) => timeIn(hours).slice(0, 10)).join();
  const rows = classrooms.flatMap((_, room) =>
    Array.from(
      { length: CLASSES_PER_ROOM },
      (_, n) =>
        `C${room}-${n},Class,Room ${room},mon-sun,${8 + 2 * n}:00,${10 + 2 * n}:00,${dates}`,
    ),
  );
  const header = 'class,name,room,days,starts,ends,from,to';
  await checkin.call('POST', '/timetable/import', [header, ...rows].join('\n'));
  for (const [room, { roomId }] of classrooms.entries()) {
    await checkin.call('POST', '/classes', { code: `Now${room}` });
    const place = { startsAt: timeIn(-0.5), endsAt: timeIn(3), roomIds: [roomId] };
    await checkin.call('POST', '/meetings', { class: `Now${room}`, ...place });
  }
  const enrolled = Array.from(
    { length: STUDENTS },
    (_, it) => `Now${classroomOf(it)},${matriculaOf(it)}`,
  );
  await checkin.call('POST', '/enrolments/import', ['class,matricula', ...enrolled].join('\n'));
  const expected = ROOMS * (4 * CLASSES_PER_ROOM + 1);
  await until('analytics to hold the timetable', async () => {
    const { meetings } = await analytics.call<{ meetings: number }>('GET', '/analytics/counts');
    return meetings === expected;
  });
  // Or they would run beside the rounds, a rival's too.
  await until('the reviews of the new classes', async () => {
    const list = await checkin.call<{ pendingClasses: number }>('GET', '/attendance/at-risk');
    return list.pendingClasses === 0;
  });
}
