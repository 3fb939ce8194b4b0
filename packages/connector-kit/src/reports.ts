import type { z } from 'zod';
import type { Context } from './context.js';
import { words, type Words } from './words.js';

export const COLUMN_TYPES = ['text', 'number', 'boolean', 'date', 'time'] as const;

export interface ReportColumn {
  /**
   * A `number` may be given as text, and keeps every digit. A `date` or a `time` is ISO 8601 text.
   * A value that does not fit its type is shown as text.
   */
  type: (typeof COLUMN_TYPES)[number];
  label?: Words;
  /** What the codes in the column mean. */
  options?: Record<string, Words>;
}

export function column(type: ReportColumn['type'], en: string, pt?: string): ReportColumn {
  return { type, label: words(en, pt) };
}

/** By column. A missing value is an empty cell. */
export type ReportRow = Record<string, unknown>;

/** A report only reads, and makes no call. */
export interface ReportContext<Settings = unknown> extends Pick<
  Context<Settings>,
  'connection' | 'settings' | 'stored' | 'state'
> {
  /** The id of the job to narrow the report to, if one was asked for. */
  job?: string;
}

/** A table, served at `GET /connections/:name/reports/NAME` as JSON, CSV and XLSX. */
export interface Report<Settings = unknown, Filters = unknown> {
  name: string;
  label?: Words;
  /** By name, in the order shown. */
  columns: Record<string, ReportColumn>;
  /** Query parameters, which arrive as text unless they are booleans or numbers. With none given, it must cover all that is stored. */
  filters?: z.ZodObject & z.ZodType<Filters>;
  /** Whether `rows` heeds the context's `job`. */
  takesJob?: boolean;
  /** The zone in which a workbook shows times. The campus's by default. */
  timeZone?(settings: Settings): string;
  /** The same order each time, since pages are cut from it. Yield as you read, and it streams. */
  rows(context: ReportContext<Settings>, filters: Filters): AsyncIterable<ReportRow>;
}
