import { headingAt, type Header } from './header.js';
import { TABLE_LIMITS } from './limits.js';
import type { RawRow } from './raw-row.js';
import type { SkippedSheet, Source } from './source.js';

const MOST_CHARACTERS_QUOTED = 120;

/** What was used of a file, and what was not. Headings are as the file writes them. */
export interface TableLayout<Field extends string = string> {
  columns: { used: string[]; ignored: string[]; fields: { heading: string; field: Field }[] };
  /** Empty for a CSV file. */
  sheets: { read: string[]; skipped: string[]; reasons: SkippedSheet[] };
  /** Titles, totals, footers and rows of placeholders, up to `TABLE_LIMITS.skippedRowsNamed`. */
  skippedRows: { sheet?: string; row: number; text: string }[];
}

/** Gathers a file's layout as its rows go by. */
export class LayoutNotes<Field extends string> {
  private readonly fields = new Map<string, Field>();
  private readonly ignored = new Set<string>();
  private readonly skippedRows: TableLayout['skippedRows'] = [];
  private header?: Header<Field>;
  private seenColumns = new Set<number>();

  /** A column counts if it has a heading, or else once it has a value. */
  noteColumns(header: Header<Field>, values: string[] = []): void {
    if (header !== this.header) {
      this.header = header;
      this.seenColumns = new Set(header.positions.values());
      for (const [field, at] of [...header.positions].sort((a, b) => a[1] - b[1])) {
        this.fields.set(headingAt(header, at), field);
      }
      this.noteColumns(header, header.values);
    }
    values.forEach((value, at) => {
      if (!value || this.seenColumns.has(at)) return;
      this.seenColumns.add(at);
      this.ignored.add(headingAt(header, at));
    });
  }

  noteSkipped({ row, values }: RawRow, sheet?: string): void {
    if (this.skippedRows.length >= TABLE_LIMITS.skippedRowsNamed) return;
    const text = values.filter(Boolean).join(' | ').replace(/\s+/g, ' ');
    this.skippedRows.push({
      ...(sheet !== undefined && { sheet }),
      row,
      text: text.slice(0, MOST_CHARACTERS_QUOTED).toWellFormed(),
    });
  }

  layoutOf({ sheets, skipped }: Source<Field>): TableLayout<Field> {
    return {
      columns: {
        used: [...this.fields.keys()],
        ignored: [...this.ignored],
        fields: [...this.fields].map(([heading, field]) => ({ heading, field })),
      },
      sheets: {
        read: sheets.flatMap(({ name }) => name ?? []),
        skipped: skipped.map(({ sheet }) => sheet),
        reasons: skipped,
      },
      skippedRows: this.skippedRows,
    };
  }
}
