import { groupBy, scalarText, valueAt } from '@catraca/connector-kit';
import Big from 'big.js';

// Reads a raw DU-E, in which the portal's specification remembered no field as required.

export type Group = 'open' | 'confirmed' | 'cancelled' | 'halted';

export const textAt = (root: unknown, path: string): string | undefined =>
  scalarText(valueAt(root, path));

export function listAt(root: unknown, path: string): unknown[] {
  const value = valueAt(root, path);
  return Array.isArray(value) ? value : [];
}

const GROUPS = new Map<string | undefined, Group>([
  ['AVERBADA_SEM_DIVERGENCIA', 'confirmed'],
  ['CANCELADA_PELO_EXPORTADOR', 'cancelled'],
  ['CANCELADA_POR_EXPIRACAO_DE_PRAZO', 'cancelled'],
  ['CANCELADA_PELA_ADUANA', 'cancelled'],
  ['CANCELADA_PELA_ADUANA_A_PEDIDO_DO_EXPORTADOR', 'cancelled'],
  ['INTERROMPIDA', 'halted'],
]);

/** A status that the specification does not list counts as open, so it goes on being refreshed. */
export const groupOf = (due: unknown): Group => GROUPS.get(textAt(due, 'situacao')) ?? 'open';

export const revisionOf = (due: unknown): string | undefined => textAt(due, 'dataDeRegistro');

/** Some replies lack the date, and tell of the confirmation only in their history. */
export function confirmedAt(due: unknown): string | undefined {
  if (groupOf(due) !== 'confirmed') return undefined;
  const event = listAt(due, 'eventosDoHistorico').find(
    (it) => textAt(it, 'evento') === 'Averbação',
  );
  return textAt(due, 'dataDaAverbacao') ?? textAt(event, 'dataEHoraDoEvento');
}

/** One invoice item's part in one item of a DU-E. */
interface Line {
  role: 'export' | 'shipment' | 'complementary';
  unit: string | undefined;
  quantity: string | undefined;
  invoiceItem: unknown;
}

/** How much of an invoice a DU-E holds, in one role and statistical unit. */
export interface Share extends Omit<Line, 'invoiceItem'> {
  /** Whether the reply proves that no part of the invoice is left for another DU-E. */
  isWhole: boolean;
}

function linesOf(item: unknown): Line[] {
  const line = (role: Line['role'], invoiceItem: unknown, quantity?: string): Line => ({
    role,
    invoiceItem,
    quantity: quantity ?? textAt(invoiceItem, 'quantidadeConsumida'),
    unit:
      textAt(invoiceItem, 'ncm.unidadeMedidaEstatistica') ??
      textAt(item, 'ncm.unidadeMedidaEstatistica'),
  });
  const exported = textAt(item, 'quantidadeNaUnidadeEstatistica');
  return [
    line('export', valueAt(item, 'itemDaNotaFiscalDeExportacao'), exported),
    ...listAt(item, 'itensDaNotaDeRemessa').map((it) => line('shipment', it)),
    ...listAt(item, 'itensDeNotaComplementar').map((it) => line('complementary', it)),
  ];
}

/** Exact. Unknown if any part is, because a partial sum would be mistaken for the total. */
function sum(quantities: (string | undefined)[]): string | undefined {
  if (!quantities.every((it): it is string => /^-?\d+(\.\d+)?(e[+-]?\d{1,2})?$/i.test(it ?? ''))) {
    return undefined;
  }
  return quantities.reduce((total, it) => total.plus(it), new Big(0)).toFixed();
}

function holdsWhole(lines: Line[]): boolean {
  const usedUp = lines.filter(({ role, quantity, invoiceItem }) => {
    const invoiced = sum([textAt(invoiceItem, 'quantidadeEstatistica')]);
    return role === 'export' && invoiced !== undefined && invoiced === sum([quantity]);
  });
  const items = new Set(usedUp.map(({ invoiceItem }) => textAt(invoiceItem, 'numeroDoItem')));
  return items.size >= Number(textAt(lines[0]?.invoiceItem, 'notaFiscal.quantidadeDeItens'));
}

/** By NF-e key. */
export function sharesOf(due: unknown): Map<string, Share[]> {
  const byInvoice = groupBy(listAt(due, 'itens').flatMap(linesOf), ({ invoiceItem }) =>
    textAt(invoiceItem, 'notaFiscal.chaveDeAcesso'),
  );
  const shares = new Map<string, Share[]>();
  for (const [key, lines] of byInvoice) {
    if (key === undefined) continue;
    const isWhole = holdsWhole(lines);
    const alike = [...groupBy(lines, ({ role, unit }) => `${role} ${unit}`).values()];
    shares.set(
      key,
      alike.map((some) => {
        const { role, unit } = some[0] as Line;
        return { role, unit, quantity: sum(some.map(({ quantity }) => quantity)), isWhole };
      }),
    );
  }
  return shares;
}

/** The invoices that need no look-up, since this DU-E is not cancelled and holds all of each. */
export function settledInvoices(due: unknown): string[] {
  if (groupOf(due) === 'cancelled') return [];
  return [...sharesOf(due)].filter(([, [share]]) => share?.isWhole).map(([key]) => key);
}

/** The invoices that were added, removed or changed in quantity between two replies. */
export function movedInvoices(before: unknown, after: unknown): string[] {
  const [old, current] = [sharesOf(before), sharesOf(after)];
  const digest = (shares: Share[] = []): string =>
    shares
      .map(({ role, unit, quantity }) => `${role} ${unit} ${quantity}`)
      .sort()
      .join();
  return [...new Set([...old.keys(), ...current.keys()])].filter(
    (key) => digest(old.get(key)) !== digest(current.get(key)),
  );
}

export function isAmendment(before: unknown, after: unknown): boolean {
  const value = (due: unknown): string | undefined => sum([textAt(due, 'valorTotalMercadoria')]);
  return movedInvoices(before, after).length > 0 || value(before) !== value(after);
}
