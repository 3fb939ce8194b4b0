import { labelledObject, words, type FieldWords } from '@catraca/connector-kit';

const KIND = words('Kind', 'Tipo');
const withAuth = (...is: string[]): FieldWords => ({ when: { setting: 'auth.kind', is } });

/** Elsewhere, `name` is a stream's. */
export const AUTH_HEADER = {
  labels: { kind: KIND, name: words('Header name', 'Nome do cabeçalho') },
  hints: { name: words('Such as X-Api-Key.', 'Como X-Api-Key.') },
};

export const fields = labelledObject({
  labels: {
    url: words('URL', 'URL'),
    items: words('Path to the list', 'Caminho da lista'),
    key: words('Path to an item’s key', 'Caminho da chave do item'),
    paging: words('Paging', 'Paginação'),
    kind: KIND,
    param: words('Parameter', 'Parâmetro'),
    next: words('Path to the next page', 'Caminho da próxima página'),
    more: words('Path to “has more”', 'Caminho de “há mais”'),
    start: words('First number', 'Primeiro número'),
    total: words('Path to the total', 'Caminho do total'),
    sizeParam: words('Size parameter', 'Parâmetro de tamanho'),
    size: words('Page size', 'Tamanho da página'),
    appendOnly: words(
      'Rows are only ever added at the end',
      'As linhas só são acrescentadas ao final',
    ),
    auth: words('Authentication', 'Autenticação'),
    credentialsIn: words('Send the client’s credentials', 'Enviar as credenciais do cliente'),
    headers: words('Headers', 'Cabeçalhos'),
    watermark: words('Fetch only what changed', 'Buscar só o que mudou'),
    field: words('Path to the time of change', 'Caminho da data de alteração'),
    overlap: words('Overlap', 'Sobreposição'),
    format: words('Format to send', 'Formato de envio'),
    template: words('Template', 'Modelo'),
    method: words('Method', 'Método'),
    body: words('Body', 'Corpo'),
    paramsIn: words('Send the parameters', 'Enviar os parâmetros'),
    rateLimitText: words('Text of a rate limit', 'Texto de limite de chamadas'),
    streams: words('Streams', 'Fluxos'),
    name: words('Stream name', 'Nome do fluxo'),
    parent: words('Parent stream', 'Fluxo pai'),
    onlyChangedParents: words('Only for parents that changed', 'Só para os pais que mudaram'),
    trackDeletions: words('Track this stream’s deletions', 'Acompanhar as exclusões deste fluxo'),
    refreshToken: words('Refresh token', 'Refresh token'),
    username: words('User name', 'Usuário'),
    password: words('Password', 'Senha'),
    full: words('Read everything again', 'Ler tudo de novo'),
  },
  hints: {
    url: words(
      '{account} stands for each account’s id.',
      '{account} representa o id de cada conta.',
    ),
    items: words(
      'Such as data.orders. Empty if the reply is the list.',
      'Como data.orders. Em branco se a resposta já é a lista.',
    ),
    key: words(
      'Field names joined by dots. For a key of several fields, list them: shop.id, number.',
      'Nomes de campos unidos por pontos. Em uma chave de vários campos, liste-os: loja.id, numero.',
    ),
    next: words(
      'Such as meta.next, or data.-1.id for the last item’s id.',
      'Como meta.next, ou data.-1.id para o id do último item.',
    ),
    more: words('Such as meta.hasMore.', 'Como meta.hasMore.'),
    total: words('Such as meta.total.', 'Como meta.total.'),
    appendOnly: words(
      'Saves the calls that check whether rows slid between pages.',
      'Poupa as chamadas que conferem se as linhas mudaram de página.',
    ),
    scope: words('If the provider asks for one.', 'Se o provedor exigir.'),
    credentialsIn: words('By default, wherever they are taken.', 'Por padrão, onde forem aceitas.'),
    headers: words('One on each line, as Name: value.', 'Um por linha, como Nome: valor.'),
    field: words('Or to a sequence number.', 'Ou de um número sequencial.'),
    overlap: words(
      'By default 5m for times, 1 for numbers.',
      'Por padrão, 5m em datas e 1 em números.',
    ),
    format: words(
      'iso, date, unix, unix-ms, http, or a pattern such as dd/MM/yyyy HH:mm:ss. Empty for the item’s own.',
      'iso, date, unix, unix-ms, http ou um padrão como dd/MM/yyyy HH:mm:ss. Em branco para o do item.',
    ),
    timeZone: words(
      'Of a date or a pattern, such as America/Sao_Paulo.',
      'De uma data ou de um padrão, como America/Sao_Paulo.',
    ),
    template: words('Such as Modified ge {watermark}', 'Como Modified ge {watermark}'),
    method: words(
      'By default POST with a body, or else GET.',
      'Por padrão, POST com corpo; senão, GET.',
    ),
    body: words(
      'A JSON object, for GraphQL or a search. It may hold the same placeholders as the URL.',
      'Um objeto JSON, para GraphQL ou uma busca. Aceita os mesmos marcadores que a URL.',
    ),
    paramsIn: words(
      'Those of paging and of what changed. By default, in the body if there is one, at a path such as variables.after.',
      'Os de paginação e do que mudou. Por padrão, no corpo, se houver, em um caminho como variables.after.',
    ),
    rateLimitText: words(
      'A refusal whose body holds this text is waited out, like a 429.',
      'Diante de uma recusa com este texto no corpo, a tarefa espera, como em um 429.',
    ),
    name: words(
      'The kind of its records, such as orders. Those already stored keep their old kind.',
      'O tipo dos seus registros, como pedidos. Os já guardados mantêm o tipo antigo.',
    ),
    parent: words(
      'The name of a stream above, to read this one for each of its records. In the URL, {parent.id} is that record’s id.',
      'O nome de um fluxo acima, para ler este para cada registro dele. Na URL, {parent.id} é o id desse registro.',
    ),
    onlyChangedParents: words(
      'When the parent stream fetches only what changed. A child that changes alone is then missed.',
      'Quando o fluxo pai busca só o que mudou. Um filho que mude sozinho passa despercebido.',
    ),
    trackDeletions: words(
      'If the connection does. Untick it if this list shows only recent rows.',
      'Se a conexão as acompanha. Desmarque se esta lista só mostra linhas recentes.',
    ),
    refreshToken: words(
      'If the provider gave one. Before it is saved, a preview needs an access token too, as Token.',
      'Se o provedor deu um. Antes de salvá-lo, a prévia precisa também de um token de acesso, em Token.',
    ),
    full: words(
      'Even what has not changed since the last job.',
      'Mesmo o que não mudou desde a última tarefa.',
    ),
  },
  options: {
    kind: {
      cursor: words('Cursor', 'Cursor'),
      page: words('Page number', 'Número da página'),
      offset: words('Offset', 'Deslocamento'),
      link: words('Link', 'Link'),
      none: words('None: one reply is all', 'Só uma resposta'),
      bearer: words('Bearer token', 'Token Bearer'),
      header: words('Token in a header', 'Token em cabeçalho'),
      query: words('Token in the query', 'Token na URL'),
      basic: words('User name and password', 'Usuário e senha'),
      oauth: words('OAuth 2', 'OAuth 2'),
    },
    credentialsIn: {
      header: words('As Basic', 'Como Basic'),
      body: words('In the body', 'No corpo'),
    },
    paramsIn: { query: words('In the query', 'Na URL'), body: words('In the body', 'No corpo') },
  },
  more: {
    token: withAuth('bearer', 'header', 'query', 'oauth'),
    clientId: withAuth('oauth'),
    clientSecret: withAuth('oauth'),
    refreshToken: withAuth('oauth'),
    username: withAuth('basic'),
    password: withAuth('basic'),
    streams: {
      item: words('Stream', 'Fluxo'),
      add: words('Add a stream', 'Adicionar fluxo'),
      replaces: {
        label: words('Read several lists', 'Ler várias listas'),
        hint: words(
          'Each becomes a stream, and may be read for every record of another.',
          'Cada uma vira um fluxo, e pode ser lida para cada registro de outra.',
        ),
        // The records of a connection with no streams have this kind, and keep it.
        first: { name: 'item' },
        required: ['url'],
      },
    },
  },
});
