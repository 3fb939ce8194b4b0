import {
  DateCell,
  ndjsonDownload,
  NumberCell,
  tableDownload,
  type Cell,
  type TableFormat,
} from '@catraca/platform';
import type { StreamableFile } from '@nestjs/common';
import type { Row } from './columns.js';

const TIME_COLUMN = /^(at|revision|\w+At)$/;

interface NamedTable {
  name: string;
  header: string[];
  rows: AsyncIterable<Row>;
  timeZone: string;
}

async function* cellRows({ header, rows, timeZone }: NamedTable): AsyncGenerator<Cell[]> {
  yield header;
  for await (const row of rows) {
    yield header.map((name) => {
      const cell = row[name];
      const isTime = typeof cell === 'string' && TIME_COLUMN.test(name);
      return isTime ? new DateCell(cell, timeZone) : cell;
    });
  }
}

async function* jsonLines({ header, rows }: NamedTable): AsyncGenerator<string> {
  const json = (cell: Cell): string =>
    cell instanceof NumberCell ? cell.text : JSON.stringify(cell ?? null);
  for await (const row of rows) {
    yield `{${header.map((name) => `"${name}":${json(row[name])}`).join()}}\n`;
  }
}

export function downloadAs(format: TableFormat | 'ndjson', table: NamedTable): StreamableFile {
  return format === 'ndjson'
    ? ndjsonDownload(jsonLines(table))
    : tableDownload(table.name, format, cellRows(table));
}
