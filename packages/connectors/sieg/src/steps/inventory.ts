import type { Query } from '../api/routes.js';
import { archivedInMonth, type ArchivedDocuments } from '../archive/archived.js';
import { listedKeys, type Listing } from '../archive/listing.js';
import type { TypeSummary } from '../archive/summary.js';
import { directionOf, mainRole, ROLES, type DocumentType } from '../roles.js';
import { recallNote, type MonthTask } from '../scope.js';
import { countName } from './count.js';
import { marginName, sentName } from './documents.js';
import { listingName } from './report.js';

/** SIEG's count for one role, and how far the archive falls short of it. */
export interface RoleCount extends Query {
  counted: number;
  gap: number;
  /** The last pass brought more files than there are different ones. */
  pagesOverlapped: boolean;
}

/** What SIEG says that it has of one type, beside what the archive holds. */
export interface Inventory {
  type: DocumentType;
  archived: ArchivedDocuments;
  listing: Listing | undefined;
  /** With no listing: one for each role that could be counted. */
  counts: RoleCount[];
}

async function roleCountsOf(
  task: MonthTask,
  type: DocumentType,
  archived: ArchivedDocuments,
): Promise<RoleCount[]> {
  const counts: RoleCount[] = [];
  for (const role of ROLES[type]) {
    const counted = await recallNote<number>(task, countName({ type, role }));
    if (counted === undefined) continue;
    const margin = await task.memory.recall<string[]>(marginName(task.scope, { type, role }));
    const inRole = [...archived.values()].filter(({ roles }) => roles.includes(role));
    const found = inRole.length + (margin?.length ?? 0);
    const sent = (await recallNote<number>(task, sentName({ type, role }))) ?? 0;
    const gap = Math.max(0, counted - found);
    counts.push({ type, role, counted, gap, pagesOverlapped: sent > found });
  }
  return counts;
}

export async function takeInventory(task: MonthTask, type: DocumentType): Promise<Inventory> {
  const listing = await recallNote<Listing>(task, listingName(type));
  const archived = await archivedInMonth(task, type, listing && listedKeys(listing));
  return {
    type,
    archived,
    listing,
    counts: listing ? [] : await roleCountsOf(task, type, archived),
  };
}

export const missingKeys = ({ listing, archived }: Inventory): string[] =>
  listing ? listedKeys(listing).filter((key) => !archived.has(key)) : [];

function comparison(
  inventory: Inventory,
): Pick<TypeSummary, 'checkedBy' | 'expected' | 'shortfall' | 'extra'> {
  const { type, archived, listing, counts } = inventory;
  if (listing) {
    const listed = listedKeys(listing);
    const known = new Set([...listed, ...listing.ignored]);
    return {
      checkedBy: 'report',
      expected: listed.length + listing.unreadable,
      shortfall: missingKeys(inventory).length + listing.unreadable,
      extra: [...archived.keys()].filter((key) => !known.has(key)).sort(),
    };
  }
  const shortfall = counts.reduce((sum, { gap }) => sum + gap, 0);
  return counts.length === ROLES[type].length
    ? { checkedBy: 'count', expected: archived.size + shortfall, shortfall, extra: [] }
    : { checkedBy: null, expected: null, shortfall, extra: [] };
}

export function summaryOf(inventory: Inventory): TypeSummary {
  const { type, archived, listing } = inventory;
  const parts = [...archived.values()].map(({ roles }) => roles);
  const byRole = ROLES[type].map(
    (role) => [role, parts.filter((it) => mainRole(type, it) === role).length] as const,
  );
  return {
    ...comparison(inventory),
    archived: archived.size,
    byRole: Object.fromEntries(byRole),
    incoming: parts.filter((it) => directionOf(it) === 'incoming').length,
    outgoing: parts.filter((it) => directionOf(it) === 'outgoing').length,
    missing: missingKeys(inventory).sort(),
    ignored: listing?.ignored.toSorted() ?? [],
    cancelled: [...archived].flatMap(([key, { cancelled }]) => (cancelled ? key : [])).sort(),
  };
}
