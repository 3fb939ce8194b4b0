import { words } from '@catraca/connector-kit';

export const FEED_NAMES = ['sales', 'settlements', 'anticipations', 'events'] as const;
export type Feed = (typeof FEED_NAMES)[number];

interface FeedFacts {
  kind: string;
  /** The end of its path, if not the feed's name. */
  endpoint?: string;
  /** Names the query's pair of dates, after `begin` and `end`. */
  datedBy: string;
  /** No longer than every known account of the API accepts. */
  windowDays: number;
  recentDays: number;
}

export const FEEDS: Record<Feed, FeedFacts> = {
  sales: { kind: 'sale', datedBy: 'SalesDate', windowDays: 7, recentDays: 14 },
  settlements: { kind: 'settlement', datedBy: 'PaymentDate', windowDays: 30, recentDays: 30 },
  anticipations: {
    kind: 'anticipation',
    datedBy: 'AnticipatedPaymentDate',
    windowDays: 30,
    recentDays: 30,
  },
  // iFood accepts 31 days, but each page's task carries a count of the window's earlier rows.
  events: {
    kind: 'event',
    endpoint: 'financial-events',
    datedBy: 'Date',
    windowDays: 7,
    recentDays: 14,
  },
};

export const EVENTS_PER_PAGE = 100;

export const FEED_WORDS = {
  sales: words('Sales', 'Vendas'),
  settlements: words('Settlements', 'Repasses'),
  anticipations: words('Anticipations', 'Antecipações'),
  events: words('Financial events', 'Eventos financeiros'),
};
