import type { Report } from '@catraca/connector-kit';
import type { Settings } from '../settings.js';
import { PARTS, reportOf } from './due-parts.js';
import { dues } from './dues.js';
import { invoices } from './invoices.js';
import { months } from './months.js';

export const reports: Report<Settings>[] = [invoices, dues, months, ...PARTS.map(reportOf)];
