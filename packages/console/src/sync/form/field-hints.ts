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
  key: ['Field names joined by dots.', 'Nomes de campos unidos por pontos.'],
  next: ['Such as meta.next.', 'Como meta.next.'],
  more: ['Such as meta.hasMore.', 'Como meta.hasMore.'],
  total: ['Such as meta.total.', 'Como meta.total.'],
  headers: ['One on each line, as Name: value.', 'Um por linha, como Nome: valor.'],
  field: ['Or to a sequence number.', 'Ou de um número sequencial.'],
  overlap: ['5m for times, 1 for numbers.', '5m para datas, 1 para números.'],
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
