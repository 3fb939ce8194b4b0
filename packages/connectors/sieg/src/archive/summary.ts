import type { Month } from '../months.js';
import { ROLES, TYPES, type DocumentType, type Role } from '../roles.js';
import { ROLE_FOLDERS } from './layout.js';

export const MAX_ATTEMPTS = 10;

/** How a month's archive compares with SIEG, for one type of document. */
export interface TypeSummary {
  /** Null when neither the report nor the counts could be had. */
  checkedBy: 'report' | 'count' | null;
  expected: number | null;
  archived: number;
  byRole: Partial<Record<Role, number>>;
  incoming: number;
  outgoing: number;
  /** How many are missing. Only a report names them. */
  shortfall: number;
  missing: string[];
  /** In the archive, and not in the report. */
  extra: string[];
  /** In the report, with no role for the company. */
  ignored: string[];
  cancelled: string[];
}

export type MonthState = 'complete' | 'no_data' | 'incomplete' | 'pending' | 'max_attempts_reached';

/** The data of a `month` record. */
export interface MonthData extends Record<DocumentType, TypeSummary> {
  month: Month;
  company: string;
  state: MonthState;
  /** Runs in a row that left it open. */
  attempts: number;
  failedTasks: number;
}

export const isClosed = (state: MonthState): boolean => ['complete', 'no_data'].includes(state);

export function stateOf(
  summaries: TypeSummary[],
  failedTasks: number,
  attempt: number,
): MonthState {
  const isUnchecked = failedTasks > 0 || summaries.some(({ checkedBy }) => !checkedBy);
  if (isUnchecked || summaries.some(({ shortfall }) => shortfall > 0)) {
    if (attempt >= MAX_ATTEMPTS) return 'max_attempts_reached';
    return isUnchecked ? 'pending' : 'incomplete';
  }
  return summaries.some(({ archived }) => archived > 0) ? 'complete' : 'no_data';
}

/** In Portuguese, like the folders: the archive's readers are Brazilian accountants. */
const STATES: Record<MonthState, string> = {
  complete: 'OK (100%)',
  no_data: 'SEM MOVIMENTO (confirmado pela SIEG)',
  incomplete: 'INCOMPLETO (faltam documentos)',
  pending: 'PENDENTE (não foi possível conferir tudo)',
  max_attempts_reached: 'EM ABERTO (tentativas esgotadas)',
};
const SOURCES = { report: 'No relatório da SIEG', count: 'Na contagem da SIEG' };

function keyList(title: string, keys: string[], count = keys.length): string[] {
  return [`  ${title}: ${count}`, ...keys.map((key) => `    ${key}`)];
}

function summaryLines(type: DocumentType, summary: TypeSummary): string[] {
  const { checkedBy, expected, archived, byRole, incoming, outgoing } = summary;
  const roles = ROLES[type].map((role) => `${ROLE_FOLDERS[role]} ${byRole[role] ?? 0}`);
  return [
    '',
    type,
    checkedBy ? `  ${SOURCES[checkedBy]}: ${expected}` : '  Não foi possível conferir',
    `  No arquivo: ${archived} (${roles.join(', ')}; Entrada ${incoming}, Saída ${outgoing})`,
    ...(checkedBy ? keyList('Faltantes', summary.missing, summary.shortfall) : []),
    ...(checkedBy === 'report' ? keyList('Fora do relatório', summary.extra) : []),
    ...(checkedBy === 'report' ? keyList('Ignorados (sem papel da empresa)', summary.ignored) : []),
    ...keyList('Cancelados', summary.cancelled),
  ];
}

/** It holds no time, so that a run which finds nothing new leaves the file alone. */
export function summaryText(taxId: string, data: MonthData): string {
  const { company, month, state, attempts, failedTasks } = data;
  const lines = [
    `${company} (${taxId}), ${month.slice(5)}/${month.slice(0, 4)}`,
    `Situação: ${STATES[state]}`,
    ...(attempts > 0 ? [`Tentativas: ${attempts} (limite de ${MAX_ATTEMPTS})`] : []),
    ...(failedTasks > 0 ? [`Consultas que falharam: ${failedTasks}`] : []),
    ...TYPES.flatMap((type) => summaryLines(type, data[type])),
  ];
  return `${lines.join('\r\n')}\r\n`;
}
