import { words } from '@catraca/connector-kit';

export const FEED_NAMES = ['sales', 'settlements', 'anticipations'] as const;
export type Feed = (typeof FEED_NAMES)[number];

interface FeedFacts {
  kind: string;
  /** Names the query's pair of dates, after `begin` and `end`. */
  datedBy: string;
  /** The longest range that every known account of the API accepts. */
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
};

export const FEED_WORDS = {
  sales: words('Sales', 'Vendas'),
  settlements: words('Settlements', 'Repasses'),
  anticipations: words('Anticipations', 'Antecipações'),
};
