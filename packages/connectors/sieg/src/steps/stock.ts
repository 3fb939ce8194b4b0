import type { Query } from '../api/routes.js';
import { cancellationName } from '../archive/filing.js';
import { heldInMonth, type Holdings } from '../archive/holdings.js';
import { listedKeys, type Listing } from '../archive/listing.js';
import type { Balance } from '../archive/summary.js';
import { directionOf, mainRole, ROLES, type DocumentType } from '../roles.js';
import { recallNote, type MonthTask } from '../scope.js';
import { countName } from './count.js';
import { marginName, sentName } from './documents.js';
import { listingName } from './report.js';

export interface Tally extends Query {
  counted: number;
  gap: number;
  /** The last reading brought more files than there are different ones. */
  pagesOverlapped: boolean;
}

/** What SIEG says that it has of one type, beside what the archive holds. */
export interface Stock {
  type: DocumentType;
  held: Holdings;
  listing: Listing | undefined;
  /** With no listing: one for each role that could be counted. */
  tallies: Tally[];
}

async function talliesOf(task: MonthTask, type: DocumentType, held: Holdings): Promise<Tally[]> {
  const tallies: Tally[] = [];
  for (const role of ROLES[type]) {
    const counted = await recallNote<number>(task, countName({ type, role }));
    if (counted === undefined) continue;
    const margin = await task.memory.recall<string[]>(marginName(task.scope, { type, role }));
    const inRole = [...held.values()].filter(({ roles }) => roles.includes(role));
    const met = inRole.length + (margin?.length ?? 0);
    const sent = (await recallNote<number>(task, sentName({ type, role }))) ?? 0;
    tallies.push({
      type,
      role,
      counted,
      gap: Math.max(0, counted - met),
      pagesOverlapped: sent > met,
    });
  }
  return tallies;
}

export async function takeStock(task: MonthTask, type: DocumentType): Promise<Stock> {
  const listing = await recallNote<Listing>(task, listingName(type));
  const held = await heldInMonth(task, type, listing && listedKeys(listing));
  return { type, held, listing, tallies: listing ? [] : await talliesOf(task, type, held) };
}

export const missingKeys = ({ listing, held }: Stock): string[] =>
  listing ? listedKeys(listing).filter((key) => !held.has(key)) : [];

const gapOf = ({ tallies }: Stock): number => tallies.reduce((sum, { gap }) => sum + gap, 0);

/** A cancellation and its document may have been filed at the same moment, neither seeing the other. */
export async function newlyCancelled({ memory }: MonthTask, { held }: Stock): Promise<string[]> {
  const names = [...held].filter(([, it]) => !it.cancelled).map(([key]) => cancellationName(key));
  const events = await memory.records<{ accessKey: string }>('event', names);
  return events.map(({ data }) => data.accessKey);
}

function comparison(stock: Stock): Pick<Balance, 'checkedBy' | 'expected' | 'shortfall' | 'extra'> {
  const { type, held, listing, tallies } = stock;
  if (listing) {
    const listed = listedKeys(listing);
    const known = new Set([...listed, ...listing.ignored]);
    return {
      checkedBy: 'report',
      expected: listed.length + listing.unreadable,
      shortfall: missingKeys(stock).length + listing.unreadable,
      extra: [...held.keys()].filter((key) => !known.has(key)).sort(),
    };
  }
  const shortfall = gapOf(stock);
  return tallies.length === ROLES[type].length
    ? { checkedBy: 'count', expected: held.size + shortfall, shortfall, extra: [] }
    : { checkedBy: null, expected: null, shortfall, extra: [] };
}

export function balanceOf(stock: Stock): Balance {
  const { type, held, listing } = stock;
  const parts = [...held.values()].map(({ roles }) => roles);
  const byRole = ROLES[type].map(
    (role) => [role, parts.filter((it) => mainRole(type, it) === role).length] as const,
  );
  return {
    ...comparison(stock),
    archived: held.size,
    byRole: Object.fromEntries(byRole),
    incoming: parts.filter((it) => directionOf(it) === 'incoming').length,
    outgoing: parts.filter((it) => directionOf(it) === 'outgoing').length,
    missing: missingKeys(stock).sort(),
    ignored: listing?.ignored.toSorted() ?? [],
    cancelled: [...held].flatMap(([key, { cancelled }]) => (cancelled ? key : [])).sort(),
  };
}
