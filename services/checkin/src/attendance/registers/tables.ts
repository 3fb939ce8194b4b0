import type { Cell } from '@catraca/platform';
import type { Figures } from './figures.js';
import type { Register, RegisterMeeting } from './register.schemas.js';

export type Language = 'en' | 'pt' | undefined;

const WORDS = {
  class: ['Class', 'Turma'],
  className: ['Subject', 'Disciplina'],
  matricula: ['Matrícula', 'Matrícula'],
  name: ['Name', 'Nome'],
  held: ['Meetings held', 'Aulas dadas'],
  attended: ['Attended', 'Presenças'],
  percentage: ['Attendance by hours (%)', 'Frequência em horas (%)'],
  atRisk: ['Under the minimum', 'Abaixo do mínimo'],
  overLimit: ['Over the limit of absences', 'Excedeu o limite de faltas'],
  absencesLeft: ['Absences still allowed', 'Faltas ainda permitidas'],
  heldMinutes: ['Minutes held', 'Minutos de aula'],
  attendedMinutes: ['Minutes attended', 'Minutos de presença'],
  hasLeft: ['Left the class', 'Saiu da turma'],
  present: ['Present', 'Presente'],
  late: ['Late', 'Atraso'],
  absent: ['Absent', 'Falta'],
  excused: ['Excused', 'Justificada'],
  not_recorded: ['Not recorded', 'Sem registro'],
  forgotten: ['No longer kept', 'Fora do prazo de guarda'],
  true: ['Yes', 'Sim'],
  false: ['No', 'Não'],
} as const;
type Word = keyof typeof WORDS;

export const FIGURE_COLUMNS = [
  'held',
  'attended',
  'percentage',
  'atRisk',
  'overLimit',
  'absencesLeft',
  'heldMinutes',
  'attendedMinutes',
] as const;

/** With no language, a word is the API's name for it. */
export const say = (word: Word, language: Language): string =>
  language ? WORDS[word][language === 'pt' ? 1 : 0] : word;

/** To two decimals, and never up. The small term undoes the binary error in a value such as 58.3. */
const cut = (percentage: number): number => Math.floor(percentage * 100 + 1e-9) / 100;

export function cellsOf<Column extends Word>(
  row: Figures & Record<Column, Cell>,
  columns: readonly Column[],
  language: Language,
): Cell[] {
  return columns.map((column) => {
    const value: Cell = row[column];
    if (typeof value === 'boolean' && language) return say(value ? 'true' : 'false', language);
    return column === 'percentage' && typeof value === 'number' ? cut(value) : value;
  });
}

function headingOf({ startsAt, endsAt, timeZone }: RegisterMeeting): string {
  const [start = '', end = ''] = [startsAt, endsAt].map((it) =>
    new Date(it).toLocaleString('sv', { timeZone }),
  );
  return `${start.slice(0, 16)}-${end.slice(11, 16)}`;
}

/** A row for each student, and a column for each meeting. */
export function registerTable({ meetings, items }: Register, language: Language): Cell[][] {
  const columns = ['matricula', 'name', ...FIGURE_COLUMNS, 'hasLeft'] as const;
  return [
    [...columns.map((it) => say(it, language)), ...meetings.map(headingOf)],
    ...items.map((row) => [
      ...cellsOf(row, columns, language),
      ...row.statuses.map((status) =>
        status === null || status === 'expected' ? null : say(status, language),
      ),
    ]),
  ];
}
