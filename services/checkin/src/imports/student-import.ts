import type { Platform } from '@catraca/platform';
import type { TableShape } from '@catraca/tables';
import { z } from 'zod';
import { ERASED_MESSAGE, findErased } from '../privacy/tombstones.js';
import { newStudent, saveStudents } from '../students/save-students.js';
import { Student } from '../students/student.entity.js';
import {
  MAX_NAME_LENGTH,
  nameField,
  newStudentSchema,
  type NewStudent,
} from '../students/student.schemas.js';
import { activeCell, cpfCell, identifierCell } from './cells.js';
import type { ImportKind } from './import-kind.js';
import { findStripped, withCardRestored } from './lost-zeros.js';

export const STUDENT_TABLE: TableShape<Exclude<keyof NewStudent, 'addedByHand'> | 'surname'> = {
  columns: {
    matricula: [
      'número de matrícula',
      'student id',
      'nº matrícula',
      'nº de matrícula',
      'matrícula do aluno',
      'RA',
      'registro acadêmico',
      'student number',
      'enrolment number',
      'enrollment number',
      'registration number',
      'registration',
    ],
    name: [
      'nome',
      'full name',
      'nome completo',
      'nome do aluno',
      'student name',
      'aluno',
      'estudante',
      'first name',
      'given name',
      'primeiro nome',
    ],
    surname: ['sobrenome', 'last name', 'family name'],
    cpf: ['CPF do aluno'],
    email: ['email address', 'endereço de e-mail', 'e-mail do aluno', 'e-mail institucional'],
    card: ['cartão', 'crachá', 'número do cartão', 'card number', 'card id', 'badge'],
    active: ['ativo', 'ativa'],
  },
  required: ['matricula', 'name'],
};

const field = newStudentSchema.shape;
const cells = z.object({
  matricula: identifierCell.pipe(field.matricula),
  name: identifierCell.pipe(field.name).optional(),
  surname: identifierCell.pipe(field.name).optional(),
  cpf: cpfCell.pipe(field.cpf.unwrap().unwrap()).optional(),
  email: field.email,
  card: identifierCell.pipe(field.card.unwrap().unwrap()).optional(),
  active: activeCell.optional(),
});

/** Beside a surname, "name" may be the first name or the whole of it. */
function withFullName({ surname, ...fields }: z.infer<typeof cells>): Partial<Student> {
  const { name } = fields;
  if (!name || !surname || name.endsWith(` ${surname}`)) return fields;
  return { ...fields, name: `${name} ${surname}` };
}

/** A file that lists every active student also brings back those who had left. */
export function studentImport(platform: Platform, listsEveryone: boolean): ImportKind<Student> {
  return {
    entity: Student,
    key: 'matricula',
    identifiers: ['cpf', 'card'],
    cells: (listsEveryone ? cells.extend({ active: activeCell.default(true) }) : cells)
      .transform(withFullName)
      .refine(({ name }) => !name || nameField.safeParse(name).success, {
        path: ['name'],
        error: `must have at most ${MAX_NAME_LENGTH} characters`,
      }),
    create: ({ matricula = '', name, ...others }) =>
      name ? newStudent({ matricula, name, ...others }) : 'name: is required',
    async refuse(session, students) {
      const erased = [...(await findErased(session, platform, students)).keys()];
      const stripped = await findStripped(session, students);
      return new Map([...stripped, ...erased.map((it) => [it, ERASED_MESSAGE] as const)]);
    },
    restore: withCardRestored,
    save: saveStudents,
  };
}
