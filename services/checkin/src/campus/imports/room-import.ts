import { openingHoursSchema } from '@catraca/events';
import { cellProblem, complaint, idsOf, message, type Session } from '@catraca/platform';
import type { TableShape } from '@catraca/tables';
import { z } from 'zod';
import { folded } from '../folded.js';
import { Room, RoomClosing } from '../rooms/room.entity.js';
import { newRoomSchema, type NewRoom } from '../rooms/room.schemas.js';
import { newRoom, saveRooms } from '../rooms/save-rooms.js';
import { booleanCell, cell, identifierCell, wholeNumberCell } from './cells.js';
import { readHours } from './hours-text.js';
import {
  MOST_ROWS,
  type Allowed,
  type Entry,
  type ImportKind,
  type Recognition,
} from './import-kind.js';
import { findUnderBareDigits } from './spellings.js';

/** Matched against the words of a cell, without case, accents or punctuation. */
const TYPES: [Room['type'], RegExp][] = [
  [
    'LABORATORY',
    /\b(labs?|laborat|laboratorios?|laboratory|labinf\w*|sala (de )?(informatica|computadores))\b|^informatica$/,
  ],
  [
    'AUDITORIUM',
    /\b(aud|audit|(mini)?auditorios?|auditorium|anfiteatros?|salao nobre|lecture (hall|theatre))\b/,
  ],
  [
    'STUDY_ROOM',
    /\b(estudos?|leitura|study ?rooms?|study|reading room)\b|^biblioteca( central| setorial)?$/,
  ],
  ['CLASSROOM', /\b(aulas?|class ?rooms?)\b|^salas?( (comum|teorica|convencional))?$/],
];

/** "Lab. de informática" is a laboratory. Undefined for text that names no type, or two. */
export function readRoomType(text: string): Room['type'] | undefined {
  const words = folded(text)
    .replace(/[^\p{L}]+/gu, ' ')
    .trim()
    // What a laboratory is for is not a second type.
    .replace(/^(lab\w*) (de|para) .*/, '$1');
  const named = TYPES.filter(([, pattern]) => pattern.test(words));
  return named.length === 1 ? named[0]?.[0] : undefined;
}

const ACCESS: [Room['classAccess'], RegExp][] = [
  ['anyone', /^(anyone|everyone|all|todos|qualquer (um|pessoa|aluno)|livre)$/],
  ['enrolled_first', /^(enrolled( students)? first|matriculados primeiro|prioridade.*)$/],
  [
    'enrolled_only',
    /^(enrolled( students)? only|only (the )?enrolled( students)?|(so|somente|apenas) (os )?matriculados)$/,
  ],
];

function readClassAccess(text: string): Room['classAccess'] | undefined {
  const words = folded(text).replace(/[\s_-]+/g, ' ');
  return ACCESS.find(([, pattern]) => pattern.test(words))?.[0];
}

const columns = {
  code: ['código', 'room code', 'código da sala', 'room number', 'número da sala', 'sala', 'room'],
  capacity: ['capacidade', 'seats', 'lugares', 'assentos', 'lotação', 'vagas'],
  type: ['tipo', 'room type', 'tipo de sala', 'tipo da sala', 'tipo de espaço', 'tipo de ambiente'],
  building: ['prédio', 'edifício', 'bloco'],
  timeZone: ['fuso horário', 'fuso'],
  openingHours: ['horário de funcionamento', 'funcionamento', 'horário', 'horários'],
  closed: ['fechada', 'fechado'],
  doorCodeRequired: ['exige código da porta'],
  seatHoldMinutes: ['minutos de reserva do lugar'],
  typicalStayMinutes: ['minutos de permanência típica'],
  classAccess: ['who may enter during a class', 'quem entra durante a aula', 'acesso em aula'],
};

export const ROOM_TABLE: TableShape<keyof typeof columns> = {
  columns,
  required: ['code', 'capacity'],
  key: 'code',
  identifiers: ['code'],
  wholeNumbers: ['capacity', 'seatHoldMinutes', 'typicalStayMinutes'],
  mostRows: MOST_ROWS,
};

const STORED = { entity: Room, key: 'code' } as const;

const NOT_HOURS = complaint(
  'hours_unreadable',
  'must be in 24-hour times, like "mon-fri 08:00-22:00; sat 08:00-12:00"',
);
const STAYS_CLOSED = message('closed_by_staff', 'was closed by staff, and stays closed');

const field = newRoomSchema.shape;
const minutesCell = wholeNumberCell.pipe(field.typicalStayMinutes.unwrap());
/** An empty cell cannot say "never": it keeps what is stored, or gives a new room the default. */
const holdCell = z
  .string()
  .transform((text) => (/^(never|nunca)$/i.test(text) ? null : text))
  .pipe(minutesCell.nullable());
const cells = z.object({
  code: identifierCell.pipe(field.code),
  capacity: wholeNumberCell.pipe(field.capacity),
  type: cell(
    readRoomType,
    complaint('room_type_unknown', 'must be classroom, laboratory, auditorium or study room'),
  ).optional(),
  building: field.building,
  timeZone: field.timeZone,
  openingHours: cell(readHours, NOT_HOURS).pipe(openingHoursSchema).optional(),
  closed: booleanCell.optional(),
  doorCodeRequired: booleanCell.optional(),
  seatHoldMinutes: holdCell.optional(),
  typicalStayMinutes: minutesCell.optional(),
  classAccess: cell(
    readClassAccess,
    complaint('class_access_unknown', 'must be anyone, enrolled first or enrolled only'),
  ).optional(),
});

/** Only for a number that the sheet formats: as text, `1.01` and `101` may well be two rooms. */
async function recognise(
  session: Session,
  entries: Entry<Room>[],
): Promise<Map<Entry<Room>, Recognition>> {
  const formatted = entries.filter(({ bare }) => bare?.code);
  const found = [...(await findUnderBareDigits(session, STORED, formatted))];
  return new Map(found.flatMap(([entry, room]) => (room ? [[entry, { key: room.code }]] : [])));
}

async function guard(
  session: Session,
  rooms: Room[],
): Promise<(before: Room, entry: Entry<Room>) => Allowed<Room>> {
  const closings = await session.findBy(RoomClosing, 'id', idsOf(rooms));
  const closedByStaff = new Set(idsOf(closings.filter((it) => it.closed)));
  return (before, { fields }) =>
    fields.closed === false && closedByStaff.has(before.id)
      ? { fields: { ...fields, closed: true }, overruled: [cellProblem('closed', STAYS_CLOSED)] }
      : { fields, overruled: [] };
}

export function roomImport(campusZone: string): ImportKind<Room> {
  return {
    ...STORED,
    identifiers: [],
    cells,
    nameOf: ({ code, building }) => (building ? `${code} (${building})` : code),
    recognise,
    guard,
    create: (fields) => newRoom(fields as NewRoom, campusZone),
    save: saveRooms,
  };
}
