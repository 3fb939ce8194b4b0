import type { Platform } from '@catraca/platform';
import type { TableShape } from '@catraca/tables';
import { z } from 'zod';
import { findErased } from '../privacy/tombstones.js';
import { newStudent, saveStudents } from '../students/save-students.js';
import { Student } from '../students/student.entity.js';
import { newStudentSchema, type NewStudent } from '../students/student.schemas.js';
import { activeCell, cpfCell, identifierCell } from './cells.js';
import type { ImportKind } from './import-kind.js';

export const STUDENT_TABLE: TableShape<keyof NewStudent> = {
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
    ],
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
  cpf: cpfCell.pipe(field.cpf.unwrap().unwrap()).optional(),
  email: field.email,
  card: identifierCell.pipe(field.card.unwrap().unwrap()).optional(),
  active: activeCell.optional(),
});

/** A file that lists every active student also brings back those who had left. */
export function studentImport(platform: Platform, listsEveryone: boolean): ImportKind<Student> {
  return {
    entity: Student,
    key: 'matricula',
    identifiers: ['cpf', 'card'],
    cells: listsEveryone ? cells.extend({ active: activeCell.default(true) }) : cells,
    create: ({ matricula = '', name, ...others }) =>
      name ? newStudent({ matricula, name, ...others }) : 'name: is required',
    findErased: (session, students) => findErased(session, platform, students),
    save: saveStudents,
  };
}
