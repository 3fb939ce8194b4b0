/** Without accents, in lower case. */
export const folded = (text: string): string =>
  text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

const anyOf = (...patterns: string[]): RegExp =>
  new RegExp(`^[(<[]?(${patterns.join('|')})[)>\\]]?$`);

const IN_ANY_CELL = anyOf(
  '[-–—−_.?*=+/ ]+',
  String.raw`n ?[/.] ?[adic]\.?|s ?/ ?[di]|\\n|null|undefined|vazio|em branco|blank|empty`,
  'nao (informad[oa]|consta|se aplica|possui|tem|cadastrad[oa]|disponivel)',
  'sem (informacao|dados|e-?mail)|not (applicable|available|informed|provided)',
);

/** Placeholders only in a column of codes: elsewhere they could be a name or an answer. */
const IN_IDENTIFIER = anyOf(
  String.raw`n[ad]|nan|nil|none|nulo|nenhuma?|nao|no|x{2,}([-./ ]x+)*|s ?[/.] ?n[.º°o]?|tb[ad]`,
  '(sem|s/|no|nao) [a-z ]+|a (definir|confirmar|emitir|informar)|aguardando[a-z ]*',
  'pendente|pending|unknown|desconhecid[oa]|indefinid[oa]',
);

/** A room may be called 0 or X, but nobody has such a card. A look-up that finds nothing gives 0. */
const IN_OPTIONAL_IDENTIFIER = /^(x|0[-0./ ]*)$/;

export type CellRole = 'text' | 'identifier' | 'optional identifier';

/** What people and programs write in a cell to say that it has no value. */
export function isPlaceholder(text: string, role: CellRole): boolean {
  // Null is a surname too.
  if (text.length > 30 || (role === 'text' && text === 'Null')) return false;
  const plain = folded(text);
  return (
    IN_ANY_CELL.test(plain) ||
    (role !== 'text' && IN_IDENTIFIER.test(plain)) ||
    (role === 'optional identifier' && IN_OPTIONAL_IDENTIFIER.test(plain))
  );
}
