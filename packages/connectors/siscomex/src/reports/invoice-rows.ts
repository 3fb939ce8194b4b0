import { column, words, type ReportColumn, type ReportRow } from '@catraca/connector-kit';
import { confirmedAt, groupOf, sharesOf, textAt, type Share } from '../declaration.js';
import { NOT_ALLOWED } from '../portal-errors.js';
import type { Invoice } from '../records.js';
import { invoiceLabel } from '../remembered.js';
import type { LastCheck } from './checks.js';
import { CHECKED_AT, CONFIRMED_AT, DUE, DUE_COLUMNS, GROUP, GROUPS, PROBLEM } from './columns.js';
import type { KnownDue, StoredData } from './stored-data.js';

const ANSWER: ReportColumn = {
  ...column('text', 'Answer', 'Resposta'),
  options: {
    ...GROUPS,
    not_in_due: words('Not in the DU-E', 'Fora da DU-E'),
    no_due: words('No DU-E', 'Sem DU-E'),
    not_checked: words('Not checked', 'Não consultada'),
    check_failed: words('Check failed', 'A consulta falhou'),
    not_allowed: words('Not allowed', 'Sem permissão'),
  },
  tones: {
    ...GROUP.tones,
    ...{ no_due: 'warning', not_checked: 'warning' },
    ...{ not_in_due: 'bad', check_failed: 'bad', not_allowed: 'bad' },
  },
};
const ROLES = {
  export: words('Export', 'Exportação'),
  shipment: words('Shipment', 'Remessa'),
  complementary: words('Complementary', 'Complementar'),
};

export const INVOICE_COLUMNS = {
  invoiceKey: column('text', 'NF-e key', 'Chave da NF-e'),
  answer: ANSWER,
  due: DUE,
  status: DUE_COLUMNS.status,
  confirmedAt: CONFIRMED_AT,
  quantity: column('number', 'Quantity', 'Quantidade'),
  unit: column('text', 'Unit', 'Unidade'),
  role: { ...column('text', 'Kind of invoice', 'Tipo de nota'), options: ROLES },
  checkedAt: CHECKED_AT,
  problem: PROBLEM,
};

/** One of an invoice's DU-Es, read once for all its invoices. */
export interface LinkedDue extends KnownDue {
  number: string;
  shares: Map<string, Share[]>;
}

export interface KnownInvoice {
  key: string;
  /** Undefined until the portal has answered. */
  dues?: LinkedDue[];
  lastCheck: LastCheck;
}

export async function readInvoices(
  stored: StoredData,
  keys: string[],
  isWanted: (key: string, invoice?: Invoice) => boolean = () => true,
): Promise<KnownInvoice[]> {
  const found = await stored.records<Invoice>('invoice', keys);
  const wanted = keys.filter((key) => isWanted(key, found.get(key)));
  const numbers = new Set(wanted.flatMap((key) => found.get(key)?.dues ?? []));
  const linked = new Map<string, LinkedDue>();
  for (const [number, due] of await stored.dues([...numbers])) {
    linked.set(number, { number, shares: sharesOf(due.data?.reply), ...due });
  }
  const lastCheckOf = await stored.checks.last(wanted.map(invoiceLabel));
  return wanted.map((key) => ({
    key,
    dues: found.get(key)?.dues.flatMap((number) => linked.get(number) ?? []),
    lastCheck: lastCheckOf(invoiceLabel(key)),
  }));
}

function unanswered({ problem }: LastCheck): ReportRow {
  if (problem === undefined) return { answer: 'not_checked' };
  return { answer: problem.text.startsWith(NOT_ALLOWED) ? 'not_allowed' : 'check_failed', problem };
}

function linkRows(key: string, { data, shares, lastCheck }: LinkedDue): ReportRow[] {
  if (!data) return [unanswered(lastCheck)];
  const row = {
    answer: groupOf(data.reply),
    status: textAt(data.reply, 'situacao'),
    confirmedAt: confirmedAt(data.reply),
    ...lastCheck,
  };
  // A reply that names no invoice at all does not contradict the look-up.
  if (shares.size === 0) return [row];
  const own = shares.get(key);
  // A confirmed DU-E proves nothing about an invoice that an amendment took out of it.
  if (!own) return [{ ...row, answer: 'not_in_due', confirmedAt: undefined }];
  return own.map(({ role, unit, quantity }) => ({ quantity, unit, role, ...row }));
}

/** A row for each of an invoice's DU-Es, or one that says which kind of "no answer" it has. */
export function invoiceRows({ key: invoiceKey, dues, lastCheck }: KnownInvoice): ReportRow[] {
  if (!dues) return [{ invoiceKey, ...unanswered(lastCheck) }];
  if (dues.length === 0) return [{ invoiceKey, answer: 'no_due', ...lastCheck }];
  return dues.flatMap((due) =>
    linkRows(invoiceKey, due).map((row) =>
      Object.assign(row, {
        invoiceKey,
        due: due.number,
        problem: row.problem ?? lastCheck.problem,
      }),
    ),
  );
}
