import { catalogue } from '../../i18n/catalogue.js';

/** Shown as they are, with no ICU formatting, in place of a schema's description. */
export const fieldHints = catalogue({
  accounts: ['One on each line: its id, or id; name.', 'Uma por linha: o id, ou id; nome.'],
  margin: [
    'The share of each limit left for the credential’s other users, from 0 to 0.9.',
    'A fração de cada limite deixada para outros usuários da credencial, de 0 a 0,9.',
  ],
  window: ['Such as 30s, 5m or 2h.', 'Como 30s, 5m ou 2h.'],
  cron: ['0 6 * * * is daily at 6:00.', '0 6 * * * é todo dia às 6h.'],
  timeZone: ['Such as America/Sao_Paulo.', 'Como America/Sao_Paulo.'],
  baseUrl: [
    'The provider’s address, with no path of its API.',
    'O endereço do provedor, sem o caminho da API.',
  ],
  tokenUrl: ['For a client ID and secret under OAuth 2.', 'Para client ID e secret com OAuth 2.'],
  scope: ['Empty for the usual one.', 'Em branco para o padrão.'],

  url: [
    '{account} in it stands for each account’s id.',
    '{account} nela representa o id de cada conta.',
  ],
  items: [
    'Such as data.orders. Empty if the reply is the list.',
    'Como data.orders. Em branco se a resposta já é a lista.',
  ],
  key: [
    'Field names joined by dots. For a key of several fields, put commas between them: shop.id, number.',
    'Nomes de campos unidos por pontos. Em uma chave de vários campos, separe-os por vírgulas: loja.id, numero.',
  ],
  next: [
    'Such as meta.next, or data.-1.id for the last item’s id.',
    'Como meta.next, ou data.-1.id para o id do último item.',
  ],
  more: ['Such as meta.hasMore.', 'Como meta.hasMore.'],
  total: ['Such as meta.total.', 'Como meta.total.'],
  headers: ['One on each line, as Name: value.', 'Um por linha, como Nome: valor.'],
  field: ['Or to a sequence number.', 'Ou de um número sequencial.'],
  overlap: ['5m for times, 1 for numbers.', '5m para datas, 1 para números.'],
  format: [
    'iso, date, unix, unix-ms, http, or a pattern such as dd/MM/yyyy HH:mm:ss. Empty for the item’s own.',
    'iso, date, unix, unix-ms, http ou um padrão como dd/MM/yyyy HH:mm:ss. Em branco para o do item.',
  ],
  watermark_timeZone: [
    'Of a date or a pattern, such as America/Sao_Paulo.',
    'De uma data ou de um padrão, como America/Sao_Paulo.',
  ],
  template: ['Such as Modified ge {watermark}', 'Como Modified ge {watermark}'],
  appendOnly: [
    'Saves the calls that check whether rows slid between pages.',
    'Poupa as chamadas que conferem se as linhas mudaram de página.',
  ],
  auth_name: ['Such as X-Api-Key.', 'Como X-Api-Key.'],
  auth_scope: ['If the provider asks for one.', 'Se o provedor exigir.'],
  credentialsIn: [
    'By default, wherever the provider takes them.',
    'Por padrão, onde o provedor as aceitar.',
  ],
  refreshToken: [
    'If the provider gave one. Before it is saved, a preview needs an access token too, as Token.',
    'Se o provedor deu um. Antes de salvá-lo, a prévia precisa também de um token de acesso, em Token.',
  ],
  method: [
    'By default POST with a body, or else GET.',
    'Por padrão, POST se houver corpo; senão, GET.',
  ],
  body: [
    'A JSON object, for GraphQL or a search. It may hold the same placeholders as the URL.',
    'Um objeto JSON, para GraphQL ou uma busca. Aceita os mesmos marcadores que a URL.',
  ],
  paramsIn: [
    'Those of paging and of what changed. By default, in the body if there is one, at a path such as variables.after.',
    'Os de paginação e do que mudou. Por padrão, no corpo, se houver, em um caminho como variables.after.',
  ],
  rateLimitText: [
    'A refusal whose body holds this text is waited out, like a 429.',
    'Diante de uma recusa com este texto no corpo, a tarefa espera, como em um 429.',
  ],
  streams_name: [
    'The kind of its records, such as orders. Those already stored keep their old kind.',
    'O tipo dos seus registros, como pedidos. Os já guardados mantêm o tipo antigo.',
  ],
  parent: [
    'The name of a stream above, to read this one for each of its records. In the URL, {parent.id} is that record’s id.',
    'O nome de um fluxo acima, para ler este para cada registro dele. Na URL, {parent.id} é o id desse registro.',
  ],
  onlyChangedParents: [
    'When the parent stream fetches only what changed. A child that changes alone is then missed.',
    'Quando o fluxo pai busca só o que mudou. Um filho que mude sozinho passa despercebido.',
  ],
  trackDeletions: [
    'Marks as deleted the records that a whole read no longer finds. Untick it if the API shows only recent rows.',
    'Marca como excluídos os registros que uma leitura completa não acha mais. Desmarque se a API só mostra linhas recentes.',
  ],
  streams_trackDeletions: [
    'If the connection does. Untick it if this list shows only recent rows.',
    'Se a conexão as acompanha. Desmarque se esta lista só mostra linhas recentes.',
  ],
  full: [
    'Even what has not changed since the last job.',
    'Mesmo o que não mudou desde a última tarefa.',
  ],

  oauth1: ['With the client ID and secret.', 'Com o client ID e o secret.'],
  matriculaField: [
    'By default identifier, or sourcedId where that is blank.',
    'Por padrão, identifier; se estiver vazio, sourcedId.',
  ],
  mode: [
    'By default everyone; scheduled runs mostly read changes.',
    'Por padrão, todos; execuções agendadas em geral leem só alterações.',
  ],

  keysFrom: [
    'A CSV or XLSX file’s address, read by each job that is given no keys. If the address is secret, give it under Secrets.',
    'Endereço de um CSV ou XLSX, lido por toda tarefa sem chaves. Se for sigiloso, informe-o em Segredos.',
  ],
  sideCalls: [
    'With none ticked: suspension and requirements, and exemption where a DU-E has it.',
    'Sem nenhum marcado: suspensão e exigências, e isenção quando a DU-E a tiver.',
  ],
  refreshLimit: ['By a scheduled run.', 'Em execuções agendadas.'],
  user: [
    'Connections with the same label share a quota.',
    'Conexões com o mesmo rótulo dividem a cota.',
  ],
  ca: ['In PEM, in place of the usual ones.', 'Em PEM, no lugar das usuais.'],
  certificate: [
    'A .pfx or PEM file, in place of a client ID and secret.',
    'Um arquivo .pfx ou PEM, no lugar de client ID e secret.',
  ],
  privateKey: ['For a PEM certificate that lacks its key.', 'Para um certificado PEM sem a chave.'],
  invoiceKeys: [
    'One on each line. Empty for the connection’s list.',
    'Uma por linha. Em branco para a lista da conexão.',
  ],
  dueNumbers: [
    'One on each line. These are read whole, ahead of other jobs.',
    'Um por linha. São lidas por inteiro, à frente de outras tarefas.',
  ],

  archiveDir: ['On the server.', 'No servidor.'],
  importDir: ['Each document is put here once.', 'Cada documento é colocado aqui uma vez.'],
  cancelledDir: [
    'Each valid cancellation is put here once.',
    'Cada cancelamento válido é colocado aqui uma vez.',
  ],
  layout: ['Within each company’s month.', 'Dentro do mês de cada empresa.'],
  previousMonthDays: ['For incoming documents.', 'Para documentos de entrada.'],
  recheckUntilDay: ['For a job that is given no months.', 'Para tarefas sem meses informados.'],
  checkBy: [
    'Only the report names the missing keys.',
    'Só o relatório indica as chaves que faltam.',
  ],
  reportOrigin: ['Where reports may also be linked.', 'Onde os relatórios também podem estar.'],
  months: [
    'One on each line, such as 2026-03. Empty for the current one.',
    'Um por linha, como 2026-03. Em branco para o atual.',
  ],

  authorization: ['As registered with iFood.', 'Conforme o cadastro no iFood.'],
  homologation: ['Asks for iFood’s test data.', 'Pede os dados de teste do iFood.'],
  keepAliveHours: [
    'Of an idle distributed grant, which iFood ends after 168.',
    'De uma autorização distribuída ociosa, que o iFood encerra após 168.',
  ],
  from: [
    'Empty for recent days and what is owed.',
    'Em branco para os dias recentes e o que está pendente.',
  ],
  to: ['Empty for today.', 'Em branco para hoje.'],
  days: [
    'By default 14 of sales, and 30 of the rest.',
    'Por padrão, 14 de vendas e 30 dos demais.',
  ],
  daysAhead: ['For settlements; 30 by default.', 'Para repasses; 30 por padrão.'],

  modelId: [
    'A model id, an inference profile id or an ARN.',
    'Um id de modelo, de perfil de inferência ou um ARN.',
  ],
  endpoint: ['Empty for the region’s own.', 'Em branco para o da região.'],
  maxTokens: ['The most that one call writes.', 'O máximo que uma chamada escreve.'],
  burndown: [
    'Tokens of quota that AWS takes for each token written.',
    'Tokens de cota que a AWS desconta por token escrito.',
  ],
  tokenCap: ['The most that one job reads and writes.', 'O máximo que uma tarefa lê e escreve.'],
  exhaustiveWording: ['One on each line.', 'Uma por linha.'],
  exhaustive: [
    'Otherwise, only the best passages of a search.',
    'Senão, só os melhores trechos de uma busca.',
  ],
});
