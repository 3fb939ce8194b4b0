import { instantOf } from '@catraca/events';
import { DAY_MS, HOUR_MS } from '@catraca/platform/basics';
import type { Client } from '../client.js';
import type { Campus } from './campus.js';
import { regularsOn, type Sitting } from './history.js';

/** The term began with the demo's history. */
const DAYS_PAST = 29;
const DAYS_TO_COME = 27;
/** On Wednesdays it is booked also at the hours when nobody comes. */
const OVERBOOKED_ROOM = 'Auditório';

const SUBJECTS = {
  CLASSROOM: [
    'MAT Cálculo',
    'LET Português instrumental',
    'EST Estatística',
    'HIS História do Brasil',
    'ECO Economia',
    'DIR Direito civil',
  ],
  AUDITORIUM: ['FIL Filosofia da ciência', 'BIO Biologia geral'],
  LABORATORY: ['LAB Práticas de laboratório', 'MET Métodos experimentais'],
};
const TEACHERS = ['docente', 'marta.lins', 'otto.braga', 'selma.viana', 'caue.prado'];
const DAY_NAMES = ['dom', 'seg', 'ter', 'qua', 'qui', 'sex', 'sáb'];

interface DemoClass extends Sitting {
  code: string;
  name: string;
  weekday: number;
  isNow: boolean;
}

const dateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);

/** The campus's date, counted from 1970, and its hour. */
function campusTime({ rooms }: Campus): { today: number; hour: number } {
  const text = new Date().toLocaleString('sv', { timeZone: rooms[0]?.timeZone });
  return { today: Date.parse(text.slice(0, 10)) / DAY_MS, hour: Number(text.slice(11, 13)) };
}

/** One class for each weekly sitting of the history, so that its students are those who come. */
function classesOf(campus: Campus, today: number, hourNow: number): DemoClass[] {
  const weekly = Array.from({ length: 7 }, (_, ahead) =>
    regularsOn(today + ahead, campus).flatMap((sitting) => {
      const weekday = new Date((today + ahead) * DAY_MS).getUTCDay();
      const isNow = ahead === 0 && sitting.hour <= hourNow && hourNow < sitting.hour + 2;
      const isAtKiosk = isNow && sitting.room === campus.rooms[1];
      const isUnused = sitting.room.code === OVERBOOKED_ROOM && weekday === 3 && sitting.hour > 12;
      // At noon and at weekends the rooms are used, but not booked.
      const isTaught = sitting.isHeld && weekday % 6 !== 0 && sitting.hour !== 12;
      return isAtKiosk || isUnused || isTaught ? { ...sitting, weekday, isNow } : [];
    }),
  );
  return weekly.flat().flatMap((sitting, at) => {
    const { type } = sitting.room;
    if (type === 'STUDY_ROOM') return [];
    const subject = SUBJECTS[type][at % SUBJECTS[type].length] ?? '';
    return { ...sitting, code: `${subject.slice(0, 3)}${101 + at}`, name: subject.slice(4) };
  });
}

/**
 * A term under way, with a class meeting now in the kiosk's room, a recess, a move and a
 * cancellation. Returns, by room, the students of the classes that are meeting now.
 */
export async function addTerm(client: Client, campus: Campus): Promise<Map<string, string[]>> {
  const { today, hour } = campusTime(campus);
  const classes = classesOf(campus, today, hour);
  const dates = [today - DAYS_PAST, today + DAYS_TO_COME].map(dateOf);
  const rows = classes.map(({ code, name, room, weekday, hour: starts }, at) => {
    // The first teacher has the kiosk's room, and so the class that is meeting now.
    const teacher =
      room === campus.rooms[1] ? TEACHERS[0] : TEACHERS[1 + (at % (TEACHERS.length - 1))];
    return [
      code,
      name,
      room.code,
      DAY_NAMES[weekday],
      `${starts}:00`,
      `${starts + 2}:00`,
      ...dates,
      teacher,
    ];
  });
  const file = [['class,name,room,days,starts,ends,from,to,teacher'], ...rows].join('\n');
  await client.post('/timetable/import', { body: new Blob([file]) });
  const enrolled = classes.flatMap(({ code, matriculas }) =>
    [...matriculas].map((matricula) => `${code},${matricula}`),
  );
  const list = ['class,matricula', ...enrolled].join('\n');
  await client.post('/enrolments/import', { body: new Blob([list]) });

  const recess = { from: dateOf(today + 14), to: dateOf(today + 15), reason: 'Recesso acadêmico' };
  await client.post('/closures', { body: recess });
  const roomId = campus.rooms[0]?.id;
  const { items } = await client.get('/meetings', {
    query: { roomId, from: dateOf(today + 1), limit: 2 },
  });
  for (const [at, { id, version, startsAt, timeZone }] of items.entries()) {
    const noon = instantOf(
      Date.parse(new Date(startsAt).toLocaleDateString('sv', { timeZone })) + 12 * HOUR_MS,
      timeZone,
    );
    const body =
      at === 0
        ? { cancelled: true, reason: 'Congresso' }
        : { startsAt: new Date(noon).toISOString(), reason: 'Banca de defesa' };
    await client.patch('/meetings/{id}', { path: { id }, version, body });
  }
  return new Map(classes.flatMap((it) => (it.isNow ? [[it.room.id, [...it.matriculas]]] : [])));
}
