import type { Readable } from 'node:stream';
import type { Cell, TableRows } from '../table-cells.js';
import { writeZip, type ZipEntry } from '../write-zip.js';
import { rowXml } from './cells.js';
import { SHEET_END, sheetPath, sheetStart, workbookParts } from './parts.js';

const ROWS_PER_SHEET = 1_048_576;
const ROWS_MEASURED = 100;
const CHUNK_CHARACTERS = 32_768;

/** Streams an XLSX file as fast as it is read. A table too long for a sheet goes on in the next. */
export function writeWorkbook(table: TableRows, rowsPerSheet = ROWS_PER_SHEET): Readable {
  const rows = (async function* (): AsyncGenerator<Cell[], undefined> {
    yield* table;
  })();
  let next: Cell[] | undefined;

  async function* sheetXml(header: Cell[]): AsyncGenerator<string> {
    const first = [header];
    for (; next && first.length < Math.min(ROWS_MEASURED, rowsPerSheet); await advance()) {
      first.push(next);
    }
    let xml = sheetStart(first) + first.map((cells, index) => rowXml(cells, index + 1)).join('');
    for (let row = first.length + 1; next && row <= rowsPerSheet; row += 1) {
      xml += rowXml(next, row);
      if (xml.length >= CHUNK_CHARACTERS) {
        yield xml;
        xml = '';
      }
      await advance();
    }
    yield xml + SHEET_END;
  }

  async function advance(): Promise<void> {
    next = (await rows.next()).value;
  }

  async function* parts(): AsyncGenerator<ZipEntry> {
    try {
      const header = (await rows.next()).value ?? [''];
      await advance();
      let sheets = 0;
      do yield { path: sheetPath(++sheets), content: sheetXml(header) };
      while (next);
      for (const [path, content] of Object.entries(workbookParts(sheets))) yield { path, content };
    } finally {
      await rows.return(undefined);
    }
  }

  return writeZip(parts());
}
