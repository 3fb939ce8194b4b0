import { openingHoursSchema } from '@catraca/events';
import type { Platform } from '@catraca/platform';
import type { TableShape } from '@catraca/tables';
import { z } from 'zod';
import { Room } from '../rooms/room.entity.js';
import { newRoomSchema, type NewRoom } from '../rooms/room.schemas.js';
import { newRoom, saveRooms } from '../rooms/save-rooms.js';
import { booleanCell, cell, choiceCell, identifierCell, wholeNumberCell } from './cells.js';
import { readHours } from './hours-text.js';
import type { ImportKind } from './import-kind.js';

export const ROOM_TABLE: TableShape<
  Exclude<keyof NewRoom, 'seatHoldMinutes' | 'typicalStayMinutes'>
> = {
  columns: {
    code: [
      'código',
      'room code',
      'código da sala',
      'room number',
      'número da sala',
      'sala',
      'room',
    ],
    capacity: ['capacidade', 'seats', 'lugares', 'assentos', 'lotação', 'vagas'],
    type: ['tipo', 'room type', 'tipo de sala'],
    building: ['prédio', 'edifício', 'bloco'],
    timeZone: ['fuso horário', 'fuso'],
    openingHours: ['horário de funcionamento', 'funcionamento'],
    closed: ['fechada', 'fechado'],
    doorCodeRequired: ['exige código da porta'],
  },
  required: ['code', 'capacity'],
  wholeNumbers: ['capacity'],
};

const typeCell = choiceCell<Room['type']>(
  [
    ['CLASSROOM', ['classroom', 'sala de aula', 'sala']],
    ['LABORATORY', ['laboratory', 'laboratório', 'lab']],
    ['AUDITORIUM', ['auditorium', 'auditório']],
    ['STUDY_ROOM', ['study room', 'sala de estudo', 'sala de estudos']],
  ],
  'must be classroom, laboratory, auditorium or study room',
);

const field = newRoomSchema.shape;
const cells = z.object({
  code: identifierCell.pipe(field.code),
  capacity: wholeNumberCell.pipe(field.capacity),
  type: typeCell.optional(),
  building: field.building,
  timeZone: field.timeZone,
  openingHours: cell(
    readHours,
    'must be in 24-hour times, like "mon-fri 08:00-22:00; sat 08:00-12:00"',
  )
    .pipe(openingHoursSchema)
    .optional(),
  closed: booleanCell.optional(),
  doorCodeRequired: booleanCell.optional(),
});

export function roomImport({ settings }: Platform): ImportKind<Room> {
  return {
    entity: Room,
    key: 'code',
    identifiers: [],
    cells,
    create: (fields) => newRoom(fields as NewRoom, settings.timeZone),
    save: saveRooms,
  };
}
