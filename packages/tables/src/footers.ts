import { folded } from './placeholders.js';

const THINGS =
  '(alun[oa]s?|estudantes?|discentes?|matricul\\w+|salas?|registros?|linhas?|itens|empresas?|notas?|chaves?|resultados?|students?|rooms?|rows?|records?|items?)';
const TOTAL = '(grand |sub ?-?)?tota(l|ls|is)';

/** A whole cell that is the label of a sum, or a page number. */
const LABEL = new RegExp(
  `^(${TOTAL}( geral| (de |of )?${THINGS})?( ?[:=].*)?|(pagina|pag\\.?|page|folha):? \\d+( ?(de|of|/) ?\\d+)?|alunos|estudantes|registros|students|rows|records)$`,
);
/** These are never a code, even beside a number. */
const SUM = new RegExp(
  `^\\W*(${TOTAL}\\b|(soma|sum|media|average|contagem|count|quantidade|qtde?)\\b\\.?( ?:| de | of |$)|(n[º°o.]*|numero|number) (de|of) ${THINGS}|\\d+ (?!sala\\b|room\\b)${THINGS}\\b|(capacidade|lotacao) total)| total$`,
);
/** These are not a code unless the row has the numbers that its table needs. */
const REMARK = new RegExp(
  [
    '^\\W*(pagina|pag\\.?|page|folha):? \\d',
    '^\\W*(fonte|source|obs|observac\\w+|notes?|legenda|assinatura|signature)\\b(?![-.]?\\w)',
    '^\\W*(relatorio|report|responsavel|coordena\\w+|secretari[ao]|diretora?|emissao|copyright)\\b(?![-.]?\\w)',
    '^(turma|curso|serie|turno|periodo|data|class|course|date) ',
    '\\b(emitid|gerad|impress|exportad|atualizad|elaborad|processad|conferid)[oa] (em|por|pel[oa])\\b',
    '\\b(generated|printed|exported|updated) (on|at|by)\\b|^\\W*(fim d[aeo]|end of) ',
    '^[^\\d:]{3,}:(?! [\\d./-]{11,}$)( |$)|^[*#©]+ ',
  ].join('|'),
);

export interface RowSummary {
  key: string;
  /** The other cells that are read. */
  others: string[];
  /** The first cell of the row that is not empty, whether it is read or not. */
  first: string;
  /** Whether it has a number where its table needs one, as a room has a capacity. */
  hasNumbers: boolean;
}

/** Whether a row is one of those that reports put under and between their rows. */
export function isFooter({ key, others, first, hasNumbers }: RowSummary): boolean {
  if (/\p{L}/u.test(key)) {
    const text = folded(key);
    return SUM.test(text) || (!hasNumbers && REMARK.test(text));
  }
  // The key's column may hold the count, with its label in another.
  if (!/^[\d.,]{0,6}$/.test(key)) return false;
  const words = others.filter((cell) => /\p{L}/u.test(cell));
  if (words.length > 0) return words.every((cell) => LABEL.test(folded(cell)));
  return new RegExp(`^${TOTAL}\\b`).test(folded(first));
}
