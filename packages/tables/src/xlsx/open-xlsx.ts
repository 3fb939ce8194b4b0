import { Archive } from '../archive.js';
import {
  impliedHeader,
  widestOf,
  type Header,
  type HeaderFinder,
  type Sheet,
  type Source,
} from '../header.js';
import { MEBIBYTE, TABLE_LIMITS } from '../limits.js';
import type { RawRow } from '../raw-row.js';
import { damagedWorkbook, tooMany } from '../table-error.js';
import { readMergedRanges, withMergedCells } from './merged-cells.js';
import { sheetRows } from './sheet.js';
import { readWorkbook, type Workbook } from './workbook.js';

interface Tab<Field extends string> extends Omit<Sheet<Field>, 'header'> {
  name: string;
  header?: Header<Field>;
  /** The one row that is most like a header. A sheet with nothing in it has none. */
  sample?: RawRow;
  /** The column whose cells match the shape's `recognisedBy`, for a sheet with no header. */
  bareColumn?: number;
}

async function openTab<Field extends string>(
  workbook: Workbook,
  { name, path }: Workbook['sheets'][number],
  finder: HeaderFinder<Field>,
): Promise<Tab<Field>> {
  if (!path) throw damagedWorkbook(`"${name}" is missing.`);
  const ranges = await readMergedRanges(workbook.archive, path);
  const rows = (): AsyncIterable<RawRow> => withMergedCells(sheetRows(workbook, path), ranges);
  const head: RawRow[] = [];
  for await (const row of rows()) {
    if (row.row > TABLE_LIMITS.rows) throw tooMany(TABLE_LIMITS.rows, 'rows');
    if (row.values.some(Boolean) && head.push(row) >= TABLE_LIMITS.headerRows) break;
  }
  const header = finder.likeliest(head);
  const { recognisedBy } = finder.shape;
  const bareColumn = head
    .map(({ values }) => values.findIndex((value) => recognisedBy?.test(value)))
    .find((column) => column >= 0);
  return { name, rows, header, sample: header ?? widestOf(head), bareColumn };
}

/** The table is on every visible sheet that has the required columns. */
export async function openXlsx<Field extends string>(
  bytes: Buffer,
  finder: HeaderFinder<Field>,
): Promise<Source<Field>> {
  const archive = await Archive.open(bytes);
  const workbook = await readWorkbook(archive);
  const visible = workbook.sheets.filter(({ isHidden }) => !isHidden);
  const { unpackedMebibytes } = TABLE_LIMITS;
  const size = visible.reduce((sum, { path = '' }) => sum + archive.sizeOf(path), 0);
  if (size > unpackedMebibytes * MEBIBYTE) throw tooMany(unpackedMebibytes, 'MiB unpacked');

  const tabs: Tab<Field>[] = [];
  for (const sheet of visible) tabs.push(await openTab(workbook, sheet, finder));

  const { withoutHeader } = finder.shape;
  const hasAnyTable = tabs.some((tab) => tab.header ?? tab.bareColumn !== undefined);
  const source: Source<Field> = { sheets: [], skipped: [] };
  for (const { name, rows, sample, bareColumn, ...tab } of tabs) {
    const isBare = withoutHeader && sample && (bareColumn !== undefined || !hasAnyTable);
    const header = tab.header ?? (isBare ? impliedHeader(withoutHeader, bareColumn) : undefined);
    if (header?.missing.length === 0) source.sheets.push({ name, header, rows });
    else source.skipped.push({ sheet: name, reason: sample ? 'missing_columns' : 'empty' });
  }
  if (source.sheets.length === 0) throw finder.lackOfHeader(tabs.flatMap((it) => it.sample ?? []));
  for (const { name, isHidden } of workbook.sheets) {
    if (isHidden) source.skipped.push({ sheet: name, reason: 'hidden' });
  }
  return source;
}
