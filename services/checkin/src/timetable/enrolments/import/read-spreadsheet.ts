import { pacer } from '@catraca/calendar';
import { fieldErrorsOf, fieldsMessage, WORDING } from '@catraca/platform';
import { openTable, type AssignedColumns, type TableRow, type TableShape } from '@catraca/tables';
import { pickBy } from 'es-toolkit';
import { z } from 'zod';
import { folded } from '../../../campus/folded.js';
import { identifierCell } from '../../../campus/imports/cells.js';
import { enrolmentCells } from '../../../campus/imports/enrolment.js';
import { placeOf } from '../../../campus/imports/import-run.js';
import { STUDENT_TABLE } from '../../../campus/imports/student-table.js';
import { matriculaField } from '../../../campus/students/student.schemas.js';
import { classCodeField } from '../../classes/classes.js';
import { CLASS_COLUMNS, classCodeOf } from '../../imports/cells/class-code.js';
import { DateOrder } from '../../imports/cells/dates.js';
import { MOST_ENROLMENT_ROWS, type EnrolmentFile, type FileRow } from './enrolment-file.js';
import { readDays } from './read-days.js';

const columns = {
  ...CLASS_COLUMNS,
  matricula: STUDENT_TABLE.columns.matricula,
  name: STUDENT_TABLE.columns.name,
  from: ['de', 'início', 'data de início', 'data inicial', 'desde', 'a partir de', 'start date'],
  to: ['até', 'fim', 'data de término', 'data final', 'data de saída', 'end date', 'until'],
  status: ['situação', 'situação na turma', 'situação da matrícula', 'enrolment status'],
};

export type EnrolmentField = keyof typeof columns;
export const ENROLMENT_FIELDS = Object.keys(columns) as EnrolmentField[];

const SHAPE: TableShape<EnrolmentField> = {
  columns,
  required: ['class', 'matricula'],
  key: 'matricula',
  identifiers: ['class', 'courseCode', 'matricula'],
  // Footers are told by their matrícula alone: a class's code may look like anything.
  checked: ['class'],
  dates: ['from', 'to'],
  mostRows: MOST_ENROLMENT_ROWS,
};

const keys = {
  class: identifierCell.pipe(classCodeField),
  matricula: identifierCell.pipe(matriculaField),
};
/** They are not expected in this class, which says nothing of whether they still study here. */
const NOT_EXPECTED =
  /^(\w+ ?- ?)?(dispensa|isen[tc]|aproveita|equivalen|convalida|cumpriu|creditad|indeferid|exempt|waived|dropped|credited)/;
const cellsSchema = z.object({ ...keys, status: enrolmentCells.shape.status });

function readRow(row: TableRow<EnrolmentField>, isMonthFirst: boolean): Omit<FileRow, 'place'> {
  const { cells, problem, isMisaligned } = row;
  const status = NOT_EXPECTED.test(folded(cells.status ?? '')) ? 'inactive' : cells.status;
  const { data, error } = cellsSchema.safeParse(pickBy({ ...cells, status }, Boolean), WORDING);
  if (data && !problem) {
    const style = { isLastIncluded: true, isMonthFirst };
    const days = readDays([cells.from, cells.to], { columns: ['from', 'to'], ...style });
    // With a last day, the row says when they left.
    const hasLeft = data.status === false && !('until' in days && days.until);
    return { code: data.class, matricula: data.matricula, name: cells.name, hasLeft, ...days };
  }
  const readable = (field: keyof typeof keys): string =>
    (!isMisaligned && keys[field].safeParse(cells[field]).data) || '';
  return {
    code: readable('class'),
    matricula: readable('matricula'),
    problem: problem ?? (error && fieldsMessage(fieldErrorsOf(error))),
  };
}

/** `onlyClass` is the code of the class of every row that names none. */
export async function readSpreadsheet(
  bytes: Buffer,
  assigned: AssignedColumns<EnrolmentField> | undefined,
  onlyClass: string | undefined,
): Promise<EnrolmentFile> {
  const shape: typeof SHAPE = onlyClass ? { ...SHAPE, required: ['matricula'] } : SHAPE;
  const table = await openTable(bytes, shape, assigned);
  const order = new DateOrder();
  const read: TableRow<EnrolmentField>[] = [];
  for await (const row of table.rows()) {
    order.note(row.cells.from);
    order.note(row.cells.to);
    row.cells.class = classCodeOf(row.cells) || onlyClass;
    read.push(row);
  }
  const [rows, pace] = [[] as FileRow[], pacer()];
  for (const row of read) {
    await pace();
    rows.push({ place: placeOf(table, row), ...readRow(row, order.isMonthFirst) });
  }
  return { layout: table.layout, rows };
}
