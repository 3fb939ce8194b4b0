import { column, words, type Report, type ReportRow } from '@catraca/connector-kit';
import { confirmedAt, groupOf, sharesOf, textAt, type Share } from '../declaration.js';
import { NOT_ALLOWED } from '../portal-errors.js';
import type { Invoice } from '../records.js';
import { dueLabel, invoiceLabel } from '../remembered.js';
import { CHECK_COLUMNS, CONFIRMED_AT, DUE, GROUPS } from './columns.js';

const ANSWERS = {
  ...GROUPS,
  not_in_due: words('Not in the DU-E', 'Fora da DU-E'),
  no_due: words('No DU-E', 'Sem DU-E'),
  not_checked: words('Not checked', 'Não consultada'),
  check_failed: words('Check failed', 'A consulta falhou'),
  not_allowed: words('Not allowed', 'Sem permissão'),
};
const ROLES = {
  export: words('Export', 'Exportação'),
  shipment: words('Shipment', 'Remessa'),
  complementary: words('Complementary', 'Complementar'),
};

export const INVOICE_COLUMNS: Report['columns'] = {
  invoiceKey: column('text', 'NF-e'),
  answer: { ...column('text', 'Answer', 'Resposta'), options: ANSWERS },
  due: DUE,
  status: column('text', 'Status', 'Situação'),
  confirmedAt: CONFIRMED_AT,
  quantity: column('number', 'Quantity', 'Quantidade'),
  unit: column('text', 'Unit', 'Unidade'),
  role: { ...column('text', 'Kind of invoice', 'Tipo de nota'), options: ROLES },
  ...CHECK_COLUMNS,
};

/** When something was last answered, and why a later check of it failed. */
export interface LastCheck {
  checkedAt?: string;
  problem?: string;
}

/** A stored DU-E, read once for all its invoices. */
export interface DueFacts {
  cells: ReportRow;
  shares: Map<string, Share[]>;
}

export const factsOf = (reply: unknown): DueFacts => ({
  cells: {
    answer: groupOf(reply),
    status: textAt(reply, 'situacao'),
    confirmedAt: confirmedAt(reply),
  },
  shares: sharesOf(reply),
});

function unanswered({ problem }: LastCheck): ReportRow {
  if (problem === undefined) return { answer: 'not_checked' };
  return { answer: problem.startsWith(NOT_ALLOWED) ? 'not_allowed' : 'check_failed', problem };
}

function linkRows(key: string, due: DueFacts | undefined, lastCheck: LastCheck): ReportRow[] {
  if (!due) return [unanswered(lastCheck)];
  const row = { ...due.cells, ...lastCheck };
  // A reply that names no invoice at all does not contradict the look-up.
  if (due.shares.size === 0) return [row];
  const shares = due.shares.get(key);
  // A confirmed DU-E proves nothing about an invoice that an amendment took out of it.
  if (!shares) return [{ ...row, answer: 'not_in_due', confirmedAt: undefined }];
  return shares.map(({ role, unit, quantity }) => ({ ...row, quantity, unit, role }));
}

/** A row for each of an invoice's DU-Es, or one that says which kind of "no answer" it has. */
export function invoiceRows(
  invoiceKey: string,
  invoice: Invoice | undefined,
  dues: Map<string, DueFacts>,
  lastCheckOf: (label: string) => LastCheck,
): ReportRow[] {
  const own = lastCheckOf(invoiceLabel(invoiceKey));
  if (!invoice) return [{ invoiceKey, ...unanswered(own) }];
  if (invoice.dues.length === 0) return [{ invoiceKey, answer: 'no_due', ...own }];
  return invoice.dues.flatMap((due) =>
    linkRows(invoiceKey, dues.get(due), lastCheckOf(dueLabel(due))).map((row) => ({
      invoiceKey,
      due,
      ...row,
      problem: row.problem ?? own.problem,
    })),
  );
}
