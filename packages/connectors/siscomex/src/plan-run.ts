import { DAY_MS } from '@catraca/connector-kit';
import type { Group } from './declaration.js';

const RECENT_MS = 7 * DAY_MS;

export interface KnownDue {
  group: Group;
  /** NaN when unknown. */
  confirmedAt: number;
  settledInvoices: string[];
  /** It is cancelled, and a side call has yet to be answered. */
  hasPendingSideCalls: boolean;
}

/** What is stored, or the part of it that a job is about. */
export interface StoredAnswers {
  /** The keys to find answers for. */
  keys: string[];
  /** The DU-E numbers of each invoice that has an answer. */
  invoices: Map<string, string[]>;
  dues: Map<string, KnownDue>;
}

/** The categories that take turns within a run's limit. Stored cursors go by these names. */
const ROTATING = ['open', 'recent', 'older', 'partial', 'owing'] as const;
type Rotating = (typeof ROTATING)[number];
/**
 * An `orphan` is a DU-E that an invoice links to and that has not been read. An invoice is `unlinked`
 * with no live DU-E, `settled` when one holds all of it, and otherwise `partial`.
 */
type Category = Rotating | 'new' | 'unlinked' | 'orphan' | 'settled' | 'cancelled';

export type Cursors = Partial<Record<Rotating, string>>;
export type Work = [step: 'invoice' | 'settled' | 'due', id: string];

export interface PlanOptions {
  now: number;
  /** How many stored answers to check again. New keys, keys with no DU-E and orphans are not counted. */
  limit: number;
  cursors: Cursors;
  /** Adds what needs no call, so that a job's results cover all the keys that it was given. */
  includesFinished: boolean;
}

function invoiceCategory(key: string, { invoices, dues }: StoredAnswers): Category {
  const linked = invoices.get(key)?.map((number) => dues.get(number));
  if (!linked) return 'new';
  if (linked.every((due) => due?.group === 'cancelled')) return 'unlinked';
  // A DU-E that has not been read may hold all of it, so it is not looked up yet.
  return linked.some((due) => due?.settledInvoices.includes(key) ?? true) ? 'settled' : 'partial';
}

function dueCategory(due: KnownDue | undefined, now: number): Category {
  if (!due) return 'orphan';
  if (due.group === 'cancelled') return due.hasPendingSideCalls ? 'owing' : 'cancelled';
  if (due.group !== 'confirmed') return 'open';
  return now - due.confirmedAt < RECENT_MS ? 'recent' : 'older';
}

/** One from each list in turn. */
function interleave<T>(lists: T[][]): T[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) =>
    lists.flatMap((list) => list.slice(at, at + 1)),
  ).flat();
}

/**
 * Neighbouring invoices tend to share a DU-E. With them far apart, its detail usually arrives in time to
 * save their look-ups. The end of a key is a random code, so it serves as the order.
 */
const scattered = (work: Work[]): Work[] =>
  work.toSorted(([, a], [, b]) => (a.slice(-4) < b.slice(-4) ? -1 : 1));

/** Starts after the last run's last item, so even items that keep failing cannot hold a group back. */
function rotated(work: Work[], cursor = ''): Work[] {
  const sorted = work.toSorted(([, a], [, b]) => (a < b ? -1 : 1));
  return [...sorted.filter(([, id]) => id > cursor), ...sorted.filter(([, id]) => id <= cursor)];
}

/** Orders a run so that every group advances at once, whether a limit or the quota cuts it short. */
export function planRun(
  stored: StoredAnswers,
  options: PlanOptions,
): { work: Work[]; cursors: Cursors } {
  const categories = new Map<Category, Work[]>();
  const category = (name: Category): Work[] =>
    categories.get(name) ?? categories.set(name, []).get(name) ?? [];
  for (const key of new Set(stored.keys)) {
    const name = invoiceCategory(key, stored);
    category(name).push([name === 'settled' ? 'settled' : 'invoice', key]);
  }
  for (const number of new Set([...stored.dues.keys(), ...[...stored.invoices.values()].flat()])) {
    category(dueCategory(stored.dues.get(number), options.now)).push(['due', number]);
  }

  const turns = ROTATING.map((name) =>
    rotated(category(name), options.cursors[name]).map((work) => ({ name, work })),
  );
  const refreshes = interleave(turns).slice(0, options.limit);
  const cursors = { ...options.cursors };
  for (const { name, work } of refreshes) cursors[name] = work[1];

  const calls = interleave([
    category('orphan'),
    scattered(category('new')),
    refreshes.map(({ work }) => work),
    scattered(category('unlinked')),
  ]);
  const finished = options.includesFinished
    ? [...category('settled'), ...category('cancelled')]
    : [];
  return { work: [...finished, ...calls], cursors };
}
