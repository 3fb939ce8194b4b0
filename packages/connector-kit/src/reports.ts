import { z } from 'zod';
import { complaint, textField, type Message } from './basics.js';
import type { Context } from './context.js';
import type { Period } from './record-index.js';
import { labelledObject, words, type Words } from './words.js';

export const COLUMN_TYPES = ['text', 'number', 'boolean', 'date', 'time', 'notice'] as const;
export const TONES = ['good', 'warning', 'bad'] as const;

export interface ReportColumn {
  /**
   * A `number` may be given as text, and keeps every digit. A `date` or a `time` is ISO 8601 text,
   * and a `date` may be a month, such as "2026-03".
   * A `notice` is `words` or a `message` that warns about its row, such as that it is incomplete.
   * A value that does not fit its type is shown as text.
   */
  type: (typeof COLUMN_TYPES)[number];
  label?: Words;
  /** What the codes in the column mean. A cell may hold several, as "a; b". */
  options?: Record<string, Words>;
  /** The colour of each code that has one. */
  tones?: Record<string, (typeof TONES)[number]>;
}

export function column(type: ReportColumn['type'], en: string, pt?: string): ReportColumn {
  return { type, label: words(en, pt) };
}

type Filled = Record<string, string | number | boolean | undefined>;

/** Opens a report, opens an action's form, or downloads one of this report's `files`. */
export type ReportLink = (
  | { report: string; filters?: Filled }
  | { action: string; input?: Record<string, unknown> }
  | { file: string; filters?: Filled }
) & {
  /** The cell that is the link. With none, it is a button at the end of the row. */
  column?: string;
  /** The button's text, if not the label of what it leads to. */
  label?: Words;
};

/** By column. A missing value is an empty cell. */
export interface ReportRow {
  [column: string]: unknown;
  /**
   * What `after` must be to go on after this row, such as its record's `position`. Neighbours may share
   * one. Without it, each page is reached by passing over all the rows before it.
   */
  $position?: string;
  $links?: ReportLink[];
}

/** Something to know before trusting a report, such as that a part of its data was not read. */
export interface ReportNotice {
  text: Words | Message;
  link?: ReportLink;
}

/** A report only reads, and makes no call. */
export interface ReportContext<Settings = unknown> extends Pick<
  Context<Settings>,
  'connection' | 'settings' | 'stored' | 'state'
> {
  /** The id of the job to narrow the report to, if one was asked for. */
  job?: string;
  /** For a later page: the `$position` to go on after. It comes from the caller, like a filter. */
  after?: string;
}

/** One file, or a ZIP of many. Either is read only as fast as it is downloaded. */
export type FileContent = { name: string } & (
  | { type: string; content: AsyncIterable<Buffer | string> }
  | { zip: AsyncIterable<{ path: string; content: Buffer | string }> }
);

/** Served at `GET /connections/:name/reports/REPORT/files/NAME`. */
export interface ReportFile<Settings = unknown, Filters = unknown> {
  name: string;
  label?: Words;
  /** Query parameters, as for a report. */
  filters?: z.ZodObject & z.ZodType<Filters>;
  /** Throw a `Problem` to refuse. An error in mid-file breaks the download. */
  open(context: ReportContext<Settings>, filters: Filters): FileContent | Promise<FileContent>;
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
  /**
   * Has the console draw each row as one cell of a grid. These name columns: `down` those that head a
   * line, whose rows must come together; `across` the one that gives the headings, such as a month;
   * and `cell` the one that is shown, such as a state. A click shows the whole row and its links.
   */
  grid?: { down: string[]; across: string; cell: string };
  files?: ReportFile<Settings>[];
  /** The zone in which a workbook shows times. The campus's by default. */
  timeZone?(settings: Settings): string;
  /** Shown above the rows, and in the first row of a file. */
  notices?(context: ReportContext<Settings>, filters: Filters): Promise<ReportNotice[]>;
  /** The same order each time, since pages are cut from it. Yield as you read, and it streams. */
  rows(context: ReportContext<Settings>, filters: Filters): AsyncIterable<ReportRow>;
}

/** Has a file's headings be labels in that language, with each code's meaning beside it. */
export const inLanguageField = z
  .enum(['en', 'pt'])
  .optional()
  .describe('For people: labels as headings, and meanings beside codes.');
export type Language = keyof Words;

const BACKWARDS = complaint('period_backwards', 'must not be before the start of the period');

/** Has filters refuse a `to` that is before their `from`. */
export const withPeriodInOrder = <Filters extends z.ZodType<Period>>(filters: Filters): Filters =>
  filters.refine(({ from, to }) => !from || !to || from <= to, { path: ['to'], error: BACKWARDS });

/** Filters that `stored.scan` takes as they are. `safeExtend` adds others. */
export const searchAndPeriod = withPeriodInOrder(
  labelledObject({ labels: { search: words('Search', 'Buscar') } })({
    search: textField(200).optional(),
    from: z.iso.date().optional(),
    to: z.iso.date().optional(),
  }),
);
