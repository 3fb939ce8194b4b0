import type { TableShape } from '@catraca/tables';
import { ENROLMENT_COLUMNS } from './enrolment.js';
import { MOST_ROWS } from './limits.js';

const columns = {
  matricula: [
    'número de matrícula',
    'student id',
    'nº matrícula',
    'nº de matrícula',
    'número da matrícula',
    'matrícula do aluno',
    'matr. aluno',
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
    'nome aluno',
    'nome do discente',
    'nome do estudante',
    'student name',
    'aluno',
    'aluno(a)',
    'estudante',
    'discente',
    'first name',
    'given name',
    'primeiro nome',
  ],
  surname: ['sobrenome', 'last name', 'family name'],
  cpf: ['CPF do aluno'],
  email: [
    'email address',
    'endereço de e-mail',
    'e-mail do aluno',
    'e-mail institucional',
    'e-mail acadêmico',
  ],
  card: ['cartão', 'crachá', 'número do cartão', 'card number', 'card id', 'badge'],
  ...ENROLMENT_COLUMNS,
};

export const STUDENT_TABLE: TableShape<keyof typeof columns> = {
  columns,
  required: ['matricula', 'name'],
  key: 'matricula',
  identifiers: ['matricula', 'cpf', 'card'],
  dates: ['leftOn'],
  mostRows: MOST_ROWS,
};
