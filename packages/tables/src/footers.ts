import { cellProblem, message } from '@catraca/platform/basics';
import { folded } from './placeholders.js';
import { roughPatternOf, type TableRow, type TableShape } from './shape.js';

const THINGS =
  '(alun[oa]s?|estudantes?|discentes?|matricul\\w+|salas?|registros?|linhas?|itens|empresas?|notas?|chaves?|resultados?|students?|rooms?|rows?|records?|items?)';
const TOTAL = '(grand |sub ?-?)?tot(al|als|ais|alizador|alizacao|(?=\\.( |$)))';
const PEOPLE = '(alunos|estudantes|discentes|matriculados|registros|students|rows|records)';

/** A whole cell that is the label of a sum, or a page number. */
const LABEL = new RegExp(
  `^(${TOTAL}( geral| (de |of )?${THINGS})?( ?[:=].*)?|(pagina|pag\\.?|page|folha):? \\d+( ?(de|of|/) ?\\d+)?|${PEOPLE})$`,
);
/** A label in the name column. No person has a name that starts or ends like this. */
const LOOSE_LABEL = new RegExp(
  `^(${TOTAL} (d[aeo]s?|n[ao]|of|in) |${PEOPLE} |(quantidade|qtde?|contagem)\\b)|:$`,
);
/** In the key column, these mark a total whatever the rest of the row holds. */
const SUM = new RegExp(
  `^\\W*(${TOTAL}\\b|(soma|somatori[ao]|sum|media|average|contagem|count|quantidade|qtde?)\\b\\.?( ?:| de | of | geral$| ${THINGS}$|$)|(n[º°o.]*|numero|number) (de|of) ${THINGS}|\\d+ (?!sala\\b|room\\b)${THINGS}\\b|(capacidade|lotacao) (total|geral)|(capacidade|lotacao|lugares|vagas|geral|pagina)$)| tota(l|is)$|^\\D+:$`,
);
/** In the key column, these mark a remark, unless the row has its numbers, as a room has a capacity. */
const REMARK = new RegExp(
  [
    '^\\W*(pagina|pag\\.?|page|folha):? \\d',
    '^\\W*(fonte|source|obs|observac\\w+|notes?|legenda|assinatura|signature)\\b(?![-.]?\\w)',
    '^\\W*(relatorio|report|responsavel|coordena\\w+|secretari[ao]|diretora?|emissao|copyright)\\b(?![-.]?\\w)',
    '^(turma|curso|serie|turno|periodo|data|class|course|date) ',
    '\\b(emitid|gerad|impress|exportad|atualizad|elaborad|processad|conferid)[oa] (em|por|pel[oa])\\b',
    '\\b(generated|printed|exported|updated) (on|at|by)\\b|^\\W*(fim d[aeo]|end of) ',
    '^(https?://|www\\.)',
    '^[^\\d:]{3,}:(?! [\\d./-]{11,}$)( |$)|^[*#©]+ ',
  ].join('|'),
);

/** A school term, such as `2026/1`, `1/2026` or `1º semestre`. A student's number may look the same. */
const TERM = /^((19|20)\d\d[-/.]0?[12]\b|\d\d?[-/.](19|20)\d\d$|\d[ºª°])/;
const GROUP = /^(turma|turno|curso|serie|periodo|semestre|class) /;

interface RowSummary {
  key: string;
  /** The other cells that are read. */
  others: string[];
  /** Those of them that are required, and hold text in a row of data, as a name does. */
  names: string[];
  /** The first cell of the row that is not empty, whether it is read or not. */
  first: string;
  /** Whether it has a number where its table needs one, as a room has a capacity. */
  hasNumbers: boolean;
}

/** Whether a row is one of those that reports put under and between their rows. */
export function isFooter({ key, others, names, first, hasNumbers }: RowSummary): boolean {
  if (/^\d\d?:\d\d(:\d\d)?$/.test(key) && !hasNumbers) return true;
  if (TERM.test(key) && names.some((name) => GROUP.test(folded(name)))) return true;
  if (/\p{L}/u.test(key)) {
    const text = folded(key);
    const isCount = !/\d/.test(key) && names.some((name) => /^\d[\d.,]*%?$/.test(name));
    return isCount || SUM.test(text) || (!hasNumbers && REMARK.test(text));
  }
  // The key's column may hold the count, with its label in another.
  if (!/^[\d.,]{0,6}$/.test(key)) return false;
  if (names.some((name) => LOOSE_LABEL.test(folded(name)))) return true;
  const words = others.filter((cell) => /\p{L}/u.test(cell));
  if (words.length > 0) return words.every((cell) => LABEL.test(folded(cell)));
  return new RegExp(`^${TOTAL}\\b`).test(folded(first));
}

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
