import type { Room } from '@catraca/api-client';
import { WEEKDAYS, type OpeningHours } from '@catraca/events';
import { makeStudent, type RosterUser } from '@catraca/simulators';
import type { Client } from '../client.js';

const STUDENTS = 600;

const GIVEN_NAMES =
  'Ana João Mei Luís Aisha Caio Yara Tomás Inês Rafael Beatriz Davi Helena Iuri Lívia Otávio Sofia Kenji Marina';
const FAMILY_NAMES =
  'Silva Li Conceição Nakamura Souza Oliveira Haddad Ribeiro Almeida Kowalski Barros Teixeira Moura Duarte Pires Freitas Rocha';

const TEACHING_HOURS: OpeningHours = [
  { days: WEEKDAYS.slice(0, 5), opens: '08:00', closes: '21:00' },
  { days: WEEKDAYS.slice(5), opens: '08:00', closes: '18:00' },
];

/** `demand` is how much of the timetable wants the room, and how full it gets. */
const ROOMS = [
  ['Bloco A', 'A-101', 'CLASSROOM', 30, 0.85],
  ['Bloco A', 'A-102', 'CLASSROOM', 30, 0.65],
  ['Bloco A', 'A-201', 'CLASSROOM', 24, 0.5],
  ['Bloco A', 'Auditório', 'AUDITORIUM', 80, 0.25],
  ['Ciências', 'C-110', 'CLASSROOM', 24, 0.6],
  ['Ciências', 'Lab. de Química', 'LABORATORY', 12, 0.7],
  ['Ciências', 'Lab. de Informática', 'LABORATORY', 16, 0.95],
  ['Ciências', 'Lab. de Física', 'LABORATORY', 12, 0.35],
  ['Biblioteca', 'Sala de leitura', 'STUDY_ROOM', 20, 0.7],
  ['Biblioteca', 'Estudos 1', 'STUDY_ROOM', 6, 1.2],
  ['Biblioteca', 'Estudos 2', 'STUDY_ROOM', 6, 0.6],
  ['Biblioteca', 'Estudos 24 h', 'STUDY_ROOM', 10, 0.5],
] as const;

/** Round the world, so that it is always the working day in one of them. */
const TIME_ZONES = ['America/Sao_Paulo', 'Africa/Maputo', 'Asia/Dili', 'Pacific/Honolulu'];

export type DemoRoom = Room & { demand: number };

export interface Campus {
  rooms: DemoRoom[];
  students: RosterUser[];
  matriculas: string[];
}

/** This machine's zone in the daytime. At night the campus is somewhere else, so that it is open. */
export function daytimeZone(now: Date): string | undefined {
  return [Intl.DateTimeFormat().resolvedOptions().timeZone, ...TIME_ZONES].find((timeZone) => {
    const hour = Number(now.toLocaleString('en', { timeZone, hour: 'numeric', hourCycle: 'h23' }));
    return hour >= 9 && hour < 17;
  });
}

function student(n: number): RosterUser {
  const [given, family] = [GIVEN_NAMES.split(' '), FAMILY_NAMES.split(' ')];
  const familyName = [n, Math.floor(n / family.length) + n + 1]
    .map((it) => family[it % family.length])
    .join(' ');
  return { ...makeStudent(n), givenName: given[n % given.length], familyName };
}

export async function createCampus(client: Client): Promise<Campus> {
  const rooms: DemoRoom[] = [];
  for (const [building, code, type, capacity, demand] of ROOMS) {
    const openingHours = code.endsWith('24 h') ? null : TEACHING_HOURS;
    const body = { building, code, type, capacity, openingHours };
    rooms.push({ ...(await client.post('/rooms', { body })), demand });
  }
  const students = Array.from({ length: STUDENTS }, (_, index) => student(index + 1));
  const rows = students.map(
    (it) => `${it.identifier},${it.givenName} ${it.familyName},${String(it.email)}`,
  );
  const body = new Blob([['matricula,name,email', ...rows].join('\n')]);
  await client.post('/students/import', { body });
  // Shows, on the student pages, someone who was added by hand and then suspended.
  const visitor = { matricula: 'V-001', name: 'Vera Visitante', card: '0a:1b:2c:3d' };
  await client.post('/students', { body: { ...visitor, active: false } });
  return { rooms, students, matriculas: students.flatMap((it) => it.identifier ?? []) };
}
