export const accountMessages = {
  accounts: ['Accounts', 'Contas'],
  accountsHint: [
    'The shops or companies to read. With none, the connector finds them or uses a single one.',
    'As lojas ou empresas a ler. Sem nenhuma, o conector as descobre ou usa uma só.',
  ],
  accountsKept: [
    'It has {count, number} now. Leave this empty to keep them as they are.',
    'Há {count, number} agora. Deixe em branco para não mexer nelas.',
  ],
  accountSearch: ['Search by name or id', 'Buscar por nome ou código'],
  accountId: ['Id', 'Código'],
  accountName: ['Name', 'Nome'],
  accountOrigin: ['Came from', 'Origem'],
  givenAccount: ['Added here', 'Cadastrada aqui'],
  foundAccount: ['The provider', 'Informada pelo provedor'],
  listedAccount: ['The spreadsheet', 'Da planilha'],
  noAccounts: ['There are none yet.', 'Ainda não há nenhuma.'],
  noAccountMatches: ['None matches the search.', 'Nenhuma corresponde à busca.'],
  addAccount: ['Add one', 'Adicionar uma'],
  addManyAccounts: ['Add from a list', 'Adicionar de uma lista'],
  accountAdded: ['{account} is in the list.', '{account} está na lista.'],
  removeAccountHint: [
    'Later jobs will not read {account}. What is stored of it is kept.',
    'As próximas tarefas não vão ler {account}. O que já foi guardado é mantido.',
  ],
  accountReturns: [
    'It comes back with the next job, for as long as its source still has it.',
    'Ela volta na próxima tarefa, enquanto continuar na origem.',
  ],

  comeIn: [
    '{count, plural, one {# comes in} other {# come in}}',
    '{count, plural, one {Entra #} other {Entram #}}',
  ],
  goOut: [
    '{count, plural, one {# goes out} other {# go out}}',
    '{count, plural, one {Sai #} other {Saem #}}',
  ],
  notInList: [
    '{count, plural, one {# is not in this list} other {# are not in this list}}',
    '{count, plural, one {# não está nesta lista} other {# não estão nesta lista}}',
  ],
  removeMissing: ['Remove those that are not in this list', 'Remover as que não estão nesta lista'],
  removeMissingHint: ['Otherwise they stay.', 'Sem marcar, elas continuam.'],
  sameAccounts: ['None comes in or goes out.', 'Nenhuma entra nem sai.'],
  andMore: ['and {count, number} more', 'e mais {count, number}'],
  nothingUsable: [
    'No row of this spreadsheet can be used, so the list was left as it was.',
    'Nenhuma linha desta planilha pôde ser usada, e a lista ficou como estava.',
  ],
} as const;
