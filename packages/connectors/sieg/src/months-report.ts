import { column, words, type Report, type Words } from '@catraca/connector-kit';
import type { MonthData, MonthState } from './archive/summary.js';

export const MONTH_STATES: Record<MonthState, Words> = {
  complete: words('Month complete', 'Mês completo'),
  no_data: words('Month with no documents', 'Mês sem movimento'),
  incomplete: words('Month incomplete', 'Mês incompleto'),
  pending: words('Month pending', 'Mês pendente'),
  max_attempts_reached: words('Month out of attempts', 'Mês com tentativas esgotadas'),
};

export const monthsReport: Report = {
  name: 'months',
  label: words('Months', 'Meses'),
  takesJob: true,
  columns: {
    company: column('text', 'Company', 'Empresa'),
    account: column('text', 'CNPJ or CPF', 'CNPJ ou CPF'),
    month: column('text', 'Month', 'Mês'),
    state: { ...column('text', 'State', 'Situação'), options: MONTH_STATES },
    nfe: column('number', 'NF-e archived', 'NF-e arquivadas'),
    cte: column('number', 'CT-e archived', 'CT-e arquivados'),
    cancelled: column('number', 'Cancelled', 'Cancelados'),
    missing: column('number', 'Missing', 'Faltantes'),
  },
  async *rows({ stored, job }) {
    for await (const page of stored.pages<MonthData>('month', { job })) {
      yield* page.map(({ account, data: { NFe, CTe, ...month } }) => ({
        ...month,
        account,
        nfe: NFe.archived,
        cte: CTe.archived,
        cancelled: NFe.cancelled.length + CTe.cancelled.length,
        // Empty rather than 0 when the month could not be checked.
        missing: NFe.checkedBy && CTe.checkedBy && NFe.shortfall + CTe.shortfall,
      }));
    }
  },
};
