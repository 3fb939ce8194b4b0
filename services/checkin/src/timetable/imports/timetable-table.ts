import { message } from '@catraca/platform';
import {
  openTable,
  TableError,
  type AssignedColumns,
  type Table,
  type TableShape,
} from '@catraca/tables';
import { MOST_ROWS } from '../../campus/imports/import-kind.js';
import { CLASS_COLUMNS } from './cells/class-code.js';

const columns = {
  ...CLASS_COLUMNS,
  name: [
    'disciplina',
    'nome',
    'nome da disciplina',
    'componente curricular',
    'componente',
    'matéria',
    'class name',
    'course name',
    'title',
    'subject',
    'course',
  ],
  room: ['sala', 'local', 'salas', 'rooms', 'location', 'código da sala', 'room code'],
  days: ['dias', 'dia', 'dias da semana', 'dia da semana', 'day', 'weekdays', 'weekday'],
  starts: [
    'hora de início',
    'hora início',
    'horário de início',
    'hora inicial',
    'horário inicial',
    'start time',
    'início',
    'start',
    'entrada',
  ],
  ends: [
    'hora de término',
    'hora de fim',
    'hora fim',
    'hora término',
    'horário de término',
    'hora final',
    'horário final',
    'end time',
    'fim',
    'término',
    'end',
    'saída',
  ],
  schedule: ['horário', 'horários', 'horário sigaa', 'código de horário', 'time', 'times'],
  from: [
    'data de início',
    'data início',
    'data inicial',
    'de',
    'start date',
    'first day',
    'início das aulas',
  ],
  to: [
    'data de término',
    'data de fim',
    'data fim',
    'data término',
    'data final',
    'até',
    'end date',
    'last day',
    'until',
    'fim das aulas',
  ],
  date: ['data', 'data da aula'],
  teacher: [
    'professor',
    'docente',
    'professores',
    'docentes',
    'professor(a)',
    'docente(s)',
    'teachers',
    'instructor',
    'lecturer',
  ],
};

export type TimetableField = keyof typeof columns;
export const TIMETABLE_FIELDS = Object.keys(columns) as TimetableField[];

const SHAPE: TableShape<TimetableField> = {
  columns,
  required: ['class', 'room'],
  key: 'class',
  identifiers: ['class', 'courseCode', 'room'],
  checked: ['days', 'starts', 'schedule'],
  dates: ['from', 'to', 'date'],
  // A schedule that starts with a digit shows, as a time does, that its row is no title or footer.
  times: ['starts', 'ends', 'schedule'],
  mostRows: MOST_ROWS,
};

export async function openTimetable(
  file: Buffer,
  assigned: AssignedColumns<TimetableField> | undefined,
  isRoomGiven: boolean,
): Promise<Table<TimetableField>> {
  const table = await openTable(
    file,
    isRoomGiven ? { ...SHAPE, required: ['class'] } : SHAPE,
    assigned,
  );
  const { fields, used, ignored } = table.layout.columns;
  const has = (field: TimetableField): boolean => fields.some((it) => it.field === field);
  if (has('schedule') || (has('starts') && has('ends') && (has('days') || has('date'))))
    return table;
  const text = 'The file needs the columns "days", "starts" and "ends", or else "schedule".';
  throw new TableError('missing_columns', message('timetable_lacks_times', text), [
    ...used,
    ...ignored,
  ]);
}
