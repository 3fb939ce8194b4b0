import type { Report, ReportRow } from '@catraca/connector-kit';
import { confirmedAt, groupOf, sharesOf, textAt, type Share } from '../declaration.js';
import { dueLabel, invoiceLabel } from '../marks.js';
import { NOT_ALLOWED } from '../portal-errors.js';
import type { Invoice } from '../records.js';
import { TEXT, TIME } from './columns.js';

export const INVOICE_COLUMNS: Report['columns'] = {
  invoiceKey: TEXT,
  answer: TEXT,
  due: TEXT,
  status: TEXT,
  confirmedAt: TIME,
  quantity: { type: 'number' },
  unit: TEXT,
  role: TEXT,
  checkedAt: TIME,
  problem: TEXT,
};

/** When something was last answered, and why a later check of it failed. */
export interface Standing {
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

function unanswered(standing: Standing): ReportRow {
  const { problem } = standing;
  if (problem === undefined) return { answer: 'not_checked' };
  return { answer: problem.startsWith(NOT_ALLOWED) ? 'not_allowed' : 'check_failed', problem };
}

function linkRows(key: string, due: DueFacts | undefined, standing: Standing): ReportRow[] {
  if (!due) return [unanswered(standing)];
  const row = { ...due.cells, ...standing };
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
  standingOf: (label: string) => Standing,
): ReportRow[] {
  const own = standingOf(invoiceLabel(invoiceKey));
  if (!invoice) return [{ invoiceKey, ...unanswered(own) }];
  if (invoice.dues.length === 0) return [{ invoiceKey, answer: 'no_due', ...own }];
  return invoice.dues.flatMap((due) =>
    linkRows(invoiceKey, dues.get(due), standingOf(dueLabel(due))).map((row) => ({
      invoiceKey,
      due,
      ...row,
      problem: row.problem ?? own.problem,
    })),
  );
}
