import { addComplaint, clock, complaint, message } from '@catraca/platform';
import { z } from 'zod';
import { folded } from '../folded.js';
import { booleanCell, cell, NO, YES, YES_OR_NO } from './cells.js';

/** The ways in which academic systems say who has left, with their headings, best first. */
export const ENROLMENT_COLUMNS = {
  active: [
    'ativo',
    'ativa',
    'ativo(a)',
    'ativo (S/N)',
    'ativo (sim/não)',
    'aluno ativo',
    'matrícula ativa',
    'vínculo ativo',
    'matriculado',
    'enrolled',
    'is active',
  ],
  status: [
    ...[
      'no curso',
      'do curso',
      'do vínculo',
      'da matrícula',
      'de matrícula',
      'da matrícula no curso',
      'do aluno',
      'do(a) aluno(a)',
      'atual do aluno',
      'do aluno no curso',
      'do discente',
      'do estudante',
      'curso',
      'vínculo',
      'matrícula',
      'aluno',
      'discente',
      'escolar',
      'acadêmica',
      'acadêmico',
      'atual',
      '',
    ].flatMap((whose) => ['situação', 'status', 'sit.'].map((word) => `${word} ${whose}`.trim())),
    'descrição da situação',
    'desc. situação',
    'ds situação',
    'tipo de situação',
    'enrolment status',
    'enrollment status',
    'student status',
    'forma de evasão',
    'forma evasão',
    'forma de saída',
    'tipo de saída',
    'situação no período',
    'situação no período letivo',
  ],
  inactive: [
    'inativo',
    'inativa',
    'desligado',
    'evadido',
    'cancelado',
    'trancado',
    'egresso',
    'desistente',
  ],
  leftOn: ['saída', 'desligamento', 'evasão', 'cancelamento'].flatMap((what) =>
    ['data de', 'data da', 'data do', 'data', 'dt'].map((date) => `${date} ${what}`),
  ),
};

const ENROLLED = [
  ...YES,
  ...['active', 'enrolled', 'current', 'ativo', 'matriculado', 'rematriculado', 'pré-matriculado'],
  ...['cadastrado', 'cursando', 'em curso', 'em andamento', 'regular', 'regularmente matriculado'],
  ...['formando', 'graduando', 'concluinte', 'concludente', 'provável formando', 'sem evasão'],
  ...['aguardando colação de grau', 'em homologação'],
  ...['vínculo institucional', 'intercâmbio', 'mobilidade', 'mobilidade acadêmica'],
  ...['calouro', 'ingressante', 'veterano', 'frequente', 'frequentando'],
];

const LEFT = [
  ...NO,
  ...['inactive', 'graduated', 'withdrawn', 'inativo', 'desativado', 'não matriculado'],
  ...['trancado', 'trancamento', 'afastado'],
  ...['cancelado', 'cancelamento', 'excluído', 'encerrado'],
  ...['concluído', 'formado', 'graduado', 'diplomado', 'egresso'],
  ...['desligado', 'desligamento', 'desvinculado'],
  ...['jubilado', 'jubilamento', 'expulso', 'suspenso'],
  ...['evadido', 'evasão', 'abandono', 'desistente', 'desistência'],
  ...['abandonou', 'concluiu', 'conclusão', 'desistiu', 'trancou', 'ex-aluno', 'não ativo'],
  ...['transferido', 'transferido externo', 'falecido', 'falecimento', 'óbito'],
];

/** A column called "situação" may be about marks or fees, which say nothing of who has left. */
const MARKS_OR_FEES =
  /^((a|re)provad[oa]|(em )?recuperacao|(in)?adimplente|pago|quitado|em (dia|aberto|atraso))( por \w+)?$/;

/** Why, how or when: it does not change what the word before it says. */
const DETAIL =
  / (por .*|a pedido.*|para outr[ao] (ies|escola|instituicao)|d[aeo] (matricula|curso|programa|vinculo)|voluntari\w+|compulsori\w+|geral|total|em dependencia|(em |\()?\d[\d/.-]*\)?)$/;

/** The same for "Matrícula trancada", "TRANCADO", "Trancado(a)" and "Trancado a pedido". */
function stemOf(status: string): string {
  return folded(status)
    .replace(/\(a\)|\/a\b/g, '')
    .replace(/^(matricula|alun[oa]|curso) /, '')
    .replace(DETAIL, '')
    .replace(/(?<=\p{L}{3})a\b/gu, 'o')
    .replace(/[\s_.-]/g, '');
}

const IS_ENROLLED = new Map([
  ...ENROLLED.map((word) => [stemOf(word), true] as const),
  ...LEFT.map((word) => [stemOf(word), false] as const),
]);

/** Only whole words that are known: "transferido interno" or "C" could mean either. */
function isEnrolled(status: string): boolean | undefined {
  // "2 - Trancado" has its code in front, and "Inativo - concluído" says it twice.
  const parts = status.replace(/^(\d+|\w) ?[-–] ?(?=\p{L})/u, '').split(/ [-–] /);
  const [first, ...others] = parts.map((part) => IS_ENROLLED.get(stemOf(part)));
  return others.every((it) => it === first) ? first : undefined;
}

/** Systems number their statuses as they please, and S may be "sim" or "suspenso". */
const statusCell = z.string().transform((text, context) => {
  const value = stemOf(text).length > 1 ? isEnrolled(text) : undefined;
  if (value !== undefined || MARKS_OR_FEES.test(folded(text))) return value;
  const status = text.slice(0, 60);
  addComplaint(
    context,
    message('status_unknown', `"${status}" does not say whether the student is still enrolled`, {
      status,
    }),
  );
  return z.NEVER;
});

const NOT_A_DATE = complaint('day_first_date', 'must be a date, such as 31/12/2025');

/** Day first, as in Brazil, or year first, as a date cell is read. A time of day is dropped. */
const dateCell = cell((text) => {
  const parts = text.split(/[ T]/)[0]?.split(/[/.-]/) ?? [];
  if (parts[0]?.length !== 4) parts.reverse();
  return z.iso.date().safeParse(parts.map((it) => it.padStart(2, '0')).join('-')).data;
}, NOT_A_DATE);

export const enrolmentCells = z.object({
  active: cell(isEnrolled, YES_OR_NO).optional(),
  status: statusCell.optional(),
  inactive: booleanCell.optional(),
  leftOn: dateCell.optional(),
});

/** A student has left if any column says so. Undefined if none says anything. */
export function activeOf(
  { active, status, inactive, leftOn }: z.infer<typeof enrolmentCells>,
  timeZone: string,
): boolean | undefined {
  const today = (): string => new Date(clock.now()).toLocaleDateString('sv', { timeZone });
  if (active === false || status === false || inactive || (leftOn && leftOn < today()))
    return false;
  return active ?? status ?? (inactive === false ? true : undefined);
}
