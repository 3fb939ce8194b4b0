import type { TableLayout } from '@catraca/platform/basics';
import { headingAt, type Header, type Source } from './header.js';
import { TABLE_LIMITS } from './limits.js';
import type { RawRow } from './raw-row.js';

const MOST_CHARACTERS_QUOTED = 120;

/** Gathers what was used of a file and what was not. Headings are as the file writes them. */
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

  layoutOf({ sheets, skipped }: Source<Field>): TableLayout {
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
