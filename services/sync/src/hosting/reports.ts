import {
  canonicalJson,
  scalarText,
  type ExportFormat,
  type Report,
  type ReportColumn,
  type ReportContext,
  type ReportRow,
} from '@catraca/connector-kit';
import { readCampusZone } from '@catraca/events';
import {
  Database,
  DateCell,
  invalidField,
  message,
  ndjsonDownload,
  NumberCell,
  Platform,
  tableDownload,
  type Cell,
} from '@catraca/platform';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { whileConnected } from '../connections/find-connection.js';

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

function toCell(value: unknown, { type }: ReportColumn, timeZone?: string): Cell {
  if (value === undefined || value === null) return null;
  if (typeof value === 'boolean' || value instanceof DateCell) return value;
  if (value instanceof Date) return new DateCell(value.toISOString(), timeZone);
  if (typeof value === 'bigint') return toCell(String(value), { type }, timeZone);
  const text = value instanceof NumberCell ? value.text : scalarText(value);
  if (text === undefined) return canonicalJson(value);
  if (type === 'date' || type === 'time') return new DateCell(text, timeZone);
  const isNumber = type === 'number' || value instanceof NumberCell;
  return isNumber && JSON_NUMBER.test(text) ? new NumberCell(text) : text;
}

/** Written by hand, so that numbers keep every digit. */
function toJson({ columns }: Report, row: ReportRow): string {
  const fields = Object.entries(columns).map(([name, column]) => {
    const cell = toCell(row[name], column);
    const plain = cell instanceof DateCell ? cell.text : cell;
    return `${JSON.stringify(name)}:${cell instanceof NumberCell ? cell.text : JSON.stringify(plain)}`;
  });
  return `{${fields.join()}}`;
}

/** Reads the first row at once, so that a report's refusal gets its status before the file starts. */
async function begun(rows: AsyncGenerator<ReportRow>): Promise<AsyncIterable<ReportRow>> {
  const first = await rows.next();
  return (async function* () {
    if (!first.done) yield first.value;
    yield* rows;
  })();
}

async function* rowsOf(
  report: Report,
  context: ReportContext,
  filters: unknown,
): AsyncGenerator<ReportRow> {
  // It would give all that is stored as though it were the job's.
  if (context.job && !report.takesJob) {
    throw invalidField('job', message('report_takes_no_job', 'does not go with this report'));
  }
  yield* report.rows(context, filters);
}

async function* jsonLines(report: Report, rows: AsyncIterable<ReportRow>): AsyncGenerator<string> {
  for await (const row of rows) yield `${toJson(report, row)}\n`;
}

async function* cellRows(
  report: Report,
  rows: AsyncIterable<ReportRow>,
  timeZone: string,
): AsyncGenerator<Cell[]> {
  const columns = Object.entries(report.columns);
  yield columns.map(([name]) => name);
  for await (const row of rows) yield columns.map(([name, it]) => toCell(row[name], it, timeZone));
}

/** Writes a connector's reports as pages of JSON and as files. */
@Injectable()
export class Reports {
  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
  ) {}

  /** The JSON text of a list page. Its cursor is the number of rows to pass over. */
  async page(
    report: Report,
    context: ReportContext,
    filters: unknown,
    { limit, cursor = '0' }: { limit: number; cursor?: string },
  ): Promise<string> {
    const items: string[] = [];
    let nextCursor = null;
    let index = 0;
    for await (const row of rowsOf(report, context, filters)) {
      if (items.length === limit) {
        nextCursor = String(index);
        break;
      }
      if (index >= Number(cursor)) items.push(toJson(report, row));
      index += 1;
    }
    return `{"items":[${items.join()}],"nextCursor":${JSON.stringify(nextCursor)}}`;
  }

  /** An error after the first row breaks the connection, so part of a file never passes for the whole. */
  async download(
    report: Report,
    context: ReportContext,
    filters: unknown,
    format: ExportFormat,
  ): Promise<StreamableFile> {
    const rows = await begun(
      whileConnected(this.database, context.connection, rowsOf(report, context, filters)),
    );
    if (format === 'ndjson') return ndjsonDownload(jsonLines(report, rows));
    const timeZone =
      report.timeZone?.(context.settings) ??
      (await this.database.read((it) => readCampusZone(it, this.platform.settings))).timeZone;
    const name = `${context.connection}-${report.name}`;
    return tableDownload(name, format, cellRows(report, rows, timeZone));
  }
}
