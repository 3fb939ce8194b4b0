import {
  column,
  words,
  z,
  type Report,
  type ReportContext,
  type ReportLink,
  type ReportRow,
} from '@catraca/connector-kit';
import { isClosed, type MonthData, type MonthState } from '../archive/summary.js';
import { companiesOf, taxIdOf } from '../companies/company.js';
import { currentMonth, type Month } from '../months.js';
import type { Settings } from '../settings.js';
import { COMPANY, matches, MONTH, NOTICE, searchAndMonths, TAX_ID } from './common.js';
import { officeNotices } from './notices.js';
import { xmlFiles } from './xml-files.js';

const STATES = {
  complete: words('Complete', 'Completo'),
  no_data: words('No documents', 'Sem movimento'),
  incomplete: words('Incomplete', 'Incompleto'),
  pending: words('Check failed', 'Conferência falhou'),
  max_attempts_reached: words('Out of attempts', 'Tentativas esgotadas'),
  adopted: words('Adopted, not checked', 'Adotado, não conferido'),
  unchecked: words('Not checked', 'Não conferido'),
};
const STATE = column('text', 'State', 'Situação');
const HAS_LEFT = words('No longer one of the companies', 'Não está mais entre as empresas');
const CHECK = words('Check now', 'Conferir agora');

const filters = searchAndMonths.safeExtend({
  state: z
    .enum(Object.keys(STATES))
    .optional()
    .meta({ 'x-label': STATE.label, 'x-options': STATES }),
});
type Filters = z.infer<typeof filters>;

interface Cell {
  state: MonthState | 'adopted' | 'unchecked';
  nfe?: number;
  cte?: number;
  cancelled?: number;
  missing?: number | null;
}

/** A company, and its months that have been checked. */
interface Line {
  account: string;
  name: string;
  isCurrent: boolean;
  cells: Map<Month, Cell>;
}

const inOrder = new Intl.Collator('pt-BR', { numeric: true }).compare;
const positionOf = ({ name, account }: Line): string => `${name.slice(0, 200)} ${account}`;

function cellOf({ state, NFe, CTe }: MonthData): Cell {
  return {
    state,
    nfe: NFe.archived,
    cte: CTe.archived,
    cancelled: NFe.cancelled.length + CTe.cancelled.length,
    // Empty rather than 0 when the month could not be checked.
    missing: NFe.checkedBy && CTe.checkedBy && NFe.shortfall + CTe.shortfall,
  };
}

/** In the order of their names. A company that has left keeps the months that it had. */
async function linesOf({ stored, job }: ReportContext, { from, to }: Filters): Promise<Line[]> {
  const lines = new Map<string, Line>();
  for (const { id, name = id } of await companiesOf(stored)) {
    lines.set(id, { account: id, name, isCurrent: true, cells: new Map() });
  }
  for await (const page of stored.scan<MonthData>('month', { from, to, job, newestFirst: true })) {
    for (const { account, data } of page) {
      const former = { account, name: data.company, isCurrent: false, cells: new Map() };
      const line: Line = lines.get(account) ?? former;
      lines.set(account, line);
      line.cells.set(data.month, cellOf(data));
    }
  }
  return [...lines.values()].sort((a, b) => inOrder(positionOf(a), positionOf(b)));
}

function linksOf({ account, isCurrent }: Line, month: Month, cell: Cell): ReportLink[] {
  const { state, nfe = 0, cte = 0 } = cell;
  const isOpen = state !== 'adopted' && state !== 'unchecked' && !isClosed(state);
  const input = { company: taxIdOf(account), month };
  return [
    ...(isOpen
      ? [{ report: 'missing', filters: { search: account, from: month, to: month } }]
      : []),
    ...(nfe + cte > 0 ? [{ file: 'xmls', filters: { account, month } }] : []),
    ...(isCurrent ? [{ action: 'retry', input, label: CHECK }] : []),
  ];
}

async function* rows(context: ReportContext, given: Filters): AsyncGenerator<ReportRow> {
  const { stored, job, after } = context;
  const { search, from, to, state } = given;
  const lines = await linesOf(context, given);
  const checked = new Set(lines.flatMap(({ cells }) => [...cells.keys()]));
  // A company that was left out of a month must not look like one with nothing to report.
  const expected = checked.size > 0 ? [...checked] : [to ?? from ?? currentMonth()];

  for (const line of lines) {
    const { account, name, isCurrent } = line;
    const $position = positionOf(line);
    if ((after && inOrder($position, after) <= 0) || !matches(search, name, account)) continue;
    const cells = new Map<Month, Cell>();
    if (isCurrent && !job) {
      for (const month of expected) cells.set(month, { state: 'unchecked' });
      for (const { date, amounts } of await stored.dailyTotals('found', { account, from, to })) {
        const { NFe: nfe = 0, CTe: cte = 0 } = amounts;
        if (date) cells.set(date.slice(0, 7), { state: 'adopted', nfe, cte });
      }
    }
    const all = [...new Map([...cells, ...line.cells])].sort(([a], [b]) => inOrder(a, b));
    for (const [month, cell] of all) {
      if (state && cell.state !== state) continue;
      const notice = isCurrent ? undefined : HAS_LEFT;
      const $links = linksOf(line, month, cell);
      yield { company: name, account, month, ...cell, notice, $position, $links };
    }
  }
}

export const monthsReport: Report<Settings, Filters> = {
  name: 'months',
  label: words('Companies by month', 'Empresas por mês'),
  takesJob: true,
  columns: {
    company: COMPANY,
    account: TAX_ID,
    month: MONTH,
    state: {
      ...STATE,
      options: STATES,
      tones: {
        complete: 'good',
        no_data: 'good',
        incomplete: 'bad',
        pending: 'warning',
        max_attempts_reached: 'bad',
      },
    },
    nfe: column('number', 'NF-e archived', 'NF-e arquivadas'),
    cte: column('number', 'CT-e archived', 'CT-e arquivados'),
    cancelled: column('number', 'Cancelled', 'Cancelados'),
    missing: column('number', 'Missing', 'Faltantes'),
    notice: NOTICE,
  },
  grid: { down: ['company', 'account'], across: 'month', cell: 'state' },
  filters,
  files: [xmlFiles],
  notices: officeNotices,
  rows,
};
