import { folded } from './placeholders.js';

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
export const TERM = /^((19|20)\d\d[-/.]0?[12]\b|\d\d?[-/.](19|20)\d\d$|\d[ºª°])/;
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
