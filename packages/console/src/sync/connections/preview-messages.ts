export const preview = {
  title: ['Preview', 'Prévia'],
  description: [
    'The first pages, for the first account. Nothing was saved.',
    'As primeiras páginas, da primeira conta. Nada foi salvo.',
  ],
  stale: [
    'The form has changed since. Preview again to try it as it is now.',
    'O formulário mudou desde então. Peça outra prévia para testá-lo como está.',
  ],
  noDoubts: ['Nothing looks wrong in these pages.', 'Nada parece errado nestas páginas.'],
  noPaging: ['No paging', 'Sem paginação'],
  paging: ['Paging: {kind}', 'Paginação: {kind}'],
  pages: [
    '{count, plural, one {Items in the page read} other {Items in the # pages read}}: {items}',
    '{count, plural, one {Itens na página lida} other {Itens nas # páginas lidas}}: {items}',
  ],
  total: ['Total: {total, number}', 'Total: {total, number}'],
  hasNextPage: ['A job would read on', 'Uma tarefa continuaria a leitura'],
  signs: ['Signs of paging in the reply: {places}', 'Sinais de paginação na resposta: {places}'],
  header: ['the {header} header', 'o cabeçalho {header}'],
  record: ['Key {key}', 'Chave {key}'],
  tooLarge: ['Too large to show.', 'Grande demais para exibir.'],
} as const;

/** By the `kind` of what a reply says of its paging. */
export const signs = {
  next: ['next page', 'próxima página'],
  cursor: ['cursor', 'cursor'],
  more: ['has more', 'há mais'],
  total: ['total', 'total'],
  pages: ['number of pages', 'número de páginas'],
} as const;
