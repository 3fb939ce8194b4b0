import type { IndexEntry, RecordIndex } from '@catraca/connector-kit';
import Big from 'big.js';
import { DateTime } from 'luxon';
import { confirmedAt, groupOf, sharesOf, textAt } from '../declaration.js';
import { dueNotices, sideNotices, type Due, type Invoice, type SideList } from '../records.js';
import { PORTAL_ZONE } from '../settings.js';

/** Tags the lists that have entries. */
export const FILLED = 'filled';

/** A key starts with its issuer's state, and the year and month of its issue. */
export const stateOf = (key: string): string => key.slice(0, 2);
export const monthOf = (key: string): string => `20${key.slice(2, 4)}-${key.slice(4, 6)}`;

export const invoiceEntry = (key: string, invoice?: Invoice): IndexEntry => ({
  date: `${monthOf(key)}-01`,
  isFlagged: invoice?.dues.length === 0,
  search: [key, ...(invoice?.dues ?? [])],
  tags: [stateOf(key)],
  amounts: { [stateOf(key)]: 1 },
});

/** When it was confirmed, or else created, on the clock of Brasília. */
function dateOf(reply: unknown): string | null | undefined {
  const time = confirmedAt(reply) ?? textAt(reply, 'dataDeCriacao');
  if (time === undefined || time.endsWith('-0300')) return time;
  return DateTime.fromISO(time, { zone: PORTAL_ZONE }).toISO();
}

function centsOf(reply: unknown): number | undefined {
  const value = textAt(reply, 'valorTotalMercadoria') ?? '';
  if (!/^\d+(\.\d+)?(e[+-]?\d{1,2})?$/i.test(value)) return undefined;
  const cents = Number(new Big(value).times(100).toFixed(0));
  return Number.isSafeInteger(cents) ? cents : undefined;
}

/** Its amounts are named `GROUP CURRENCY FIGURE`. */
export function dueEntry(number: string, due?: Due): IndexEntry {
  if (!due) return { search: [number] };
  const { reply } = due;
  const line = `${groupOf(reply)} ${textAt(reply, 'moeda.codigo') ?? ''}`;
  const cents = centsOf(reply);
  return {
    date: dateOf(reply),
    isFlagged: dueNotices(due).length > 0,
    search: [number, textAt(reply, 'ruc'), ...sharesOf(reply).keys()],
    amounts: {
      [`${line} dues`]: 1,
      ...(cents === undefined ? { [`${line} unvalued`]: 1 } : { [`${line} cents`]: cents }),
    },
  };
}

const sideEntry = ({ data }: { data: SideList }): IndexEntry => ({
  isFlagged: sideNotices(data).length > 0,
  tags: data.reply.length > 0 ? [FILLED] : [],
});

export const index: RecordIndex = {
  version: 1,
  kinds: {
    invoice: ({ key, data }) => invoiceEntry(key, data),
    due: ({ key, data }) => dueEntry(key, data),
    acts: sideEntry,
    requirements: sideEntry,
  },
};
