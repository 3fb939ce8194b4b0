import type { TableShape } from '@catraca/tables';
import { MOST_ROWS } from './limits.js';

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
};

export const ROOM_TABLE: TableShape<keyof typeof columns> = {
  columns,
  required: ['code', 'capacity'],
  key: 'code',
  identifiers: ['code'],
  wholeNumbers: ['capacity', 'seatHoldMinutes', 'typicalStayMinutes'],
  mostRows: MOST_ROWS,
};
