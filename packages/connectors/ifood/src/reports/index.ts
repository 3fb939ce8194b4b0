import type { Report } from '@catraca/connector-kit';
import { FEED_NAMES } from '../feeds.js';
import type { Settings } from '../settings.js';
import { coverageReport, shopsReport } from './attention.js';
import { entriesReport } from './entries.js';
import { feedReport } from './lists.js';
import { reconciliationReport } from './reconciliation.js';
import { chainTotalsReport, totalsReport } from './totals.js';
import { unmatchedReport } from './unmatched.js';

export const reports: Report<Settings>[] = [
  totalsReport,
  chainTotalsReport,
  reconciliationReport,
  unmatchedReport,
  entriesReport,
  ...FEED_NAMES.map(feedReport),
  coverageReport,
  shopsReport,
];
