import { cellProblem, message } from '@catraca/platform/basics';

import { TERM } from './footers.js';
import { roughPatternOf } from './key-pattern.js';
import { folded } from './placeholders.js';
import type { TableRow, TableShape } from './shape.js';

const LONGEST_FOOTER_ROWS = 3;

const IS_WORDS = message(
  'key_is_words',
  'is words, unlike those above it, so the row may be a footer',
);
const IS_UNUSUAL = message(
  'last_key_unusual',
  'is unlike those above it, so the row may be a footer. If it is not, move it up the list',
);

/** Whether a key such as `jsilva` is made from a name in its row, and is more than one word of it. */
function isUserName(key: string, cells: (string | undefined)[]): boolean {
  const words = cells.flatMap(
    (cell = '') => (cell !== key && folded(cell).match(/[a-z]{4,}/g)) || [],
  );
  return words.some((word) => key !== word && key.includes(word));
}

/**
 * Finds footers in words that we do not know, by how their key differs from the keys above.
 * Such a row might be real, so it is rejected and never skipped.
 */
export class UnknownFooters<Field extends string> {
  private readonly patterns = new Set<string>();
  private allHaveDigits = true;
  private allAreCodes = true;
  /** Rows that are doubted only if no ordinary row follows them. */
  private held: TableRow<Field>[] = [];

  constructor(private readonly shape: TableShape<Field>) {}

  /** Takes the rows in order, and returns those that are now decided. */
  take(row: TableRow<Field>, followsGap: boolean, hasNumbers: boolean): TableRow<Field>[] {
    const { key: field, required, checked = [] } = this.shape;
    const key = field && row.cells[field];
    if (row.problem) return this.hold(row, this.held.length > 0);
    // With no other column needed, a wrong key is caught by whoever checks it.
    if (!key || required.length < 2 || hasNumbers) return this.hold(row, false);

    const hasDigits = /\d/.test(key);
    const isProse = /\p{L}{3}[.:]? /u.test(key) && !/^\S+ \d{5,}$/.test(key);
    // A word in lower case may be a user name.
    const isWord = !hasDigits && (followsGap || /^\p{Lu}\p{L}{2}|^\P{L}+$/u.test(key));
    const isFirst = this.patterns.size === 0;
    const isChecked = checked.some((it) => row.cells[it]);
    if (!isFirst && ((isProse && this.allAreCodes) || (isWord && this.allHaveDigits))) {
      if (isChecked) return this.hold(row, false);
      return this.hold({ ...row, problem: cellProblem(field, IS_WORDS) }, this.held.length > 0);
    }

    const pattern = roughPatternOf(key);
    const isLabel = hasDigits ? TERM.test(key) : !isUserName(key, Object.values(row.cells));
    const isNew = hasDigits ? !this.patterns.has(pattern) : this.allHaveDigits;
    this.patterns.add(pattern);
    this.allHaveDigits &&= hasDigits;
    this.allAreCodes &&= !isProse;
    return this.hold(row, !isFirst && !isChecked && isLabel && (isNew || this.held.length > 0));
  }

  /** The rows that were still held when the sheet ended. */
  end(): TableRow<Field>[] {
    const problem = cellProblem(this.shape.key ?? '', IS_UNUSUAL);
    return this.held.map((row) => ({ problem, ...row }));
  }

  private hold(row: TableRow<Field>, mayBeFooter: boolean): TableRow<Field>[] {
    const count = this.held.push(row);
    return mayBeFooter && count <= LONGEST_FOOTER_ROWS ? [] : this.held.splice(0);
  }
}
