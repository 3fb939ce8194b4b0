import { labelledObject, words } from '@catraca/connector-kit';
import { FEED_WORDS } from './feeds.js';

export const fields = labelledObject({
  labels: {
    authorization: words('Kind of application', 'Tipo de aplicativo'),
    homologation: words('Homologation', 'Homologação'),
    keepAliveHours: words('Hours between renewals', 'Horas entre renovações'),
    feeds: words('Feeds', 'Dados'),
    days: words('Recent days', 'Dias recentes'),
    daysAhead: words('Days ahead', 'Dias à frente'),
    onlyMissing: words('Only what is missing', 'Só o que falta'),
    id: words('Link id', 'Id do vínculo'),
    userCode: words('Link code', 'Código de vínculo'),
    verificationUrl: words('Where to enter it', 'Onde informá-lo'),
    expiresAt: words('Valid until', 'Válido até'),
    authorizationCode: words(
      'Code that iFood showed the owner',
      'Código que o iFood mostrou ao lojista',
    ),
    status: words('Status', 'Situação'),
    shop: words('Shop (name or id)', 'Loja (nome ou id)'),
    search: words('Search', 'Buscar'),
    by: words('One row for', 'Uma linha por'),
    state: words('Result', 'Resultado'),
    shops: words('Shops', 'Lojas'),
    job: words('Follow it in', 'Acompanhe em'),
    calls: words('Calls', 'Chamadas'),
    tokenCalls: words('Calls for tokens', 'Chamadas de token'),
    minutes: words('Minutes, at least', 'Minutos, no mínimo'),
  },
  hints: {
    baseUrl: words('With no path of the API.', 'Sem o caminho da API.'),
    authorization: words('As registered with iFood.', 'Conforme o cadastro no iFood.'),
    timeZone: words('Until a shop’s own is known.', 'Até que se saiba o da loja.'),
    homologation: words('Asks for iFood’s test data.', 'Pede os dados de teste do iFood.'),
    keepAliveHours: words(
      'Of an idle distributed grant, which iFood ends after 168.',
      'De uma autorização distribuída ociosa, que o iFood encerra após 168.',
    ),
    from: words(
      'Empty for recent days and what is owed.',
      'Em branco para os dias recentes e o que está pendente.',
    ),
    to: words('Empty for today.', 'Em branco para hoje.'),
    days: words(
      'By default 14 of sales and events, and 30 of the rest.',
      'Por padrão, 14 de vendas e eventos, e 30 dos demais.',
    ),
    daysAhead: words('For settlements; 30 by default.', 'Para repasses; 30 por padrão.'),
    onlyMissing: words(
      'Skips the days that a shop has had read whole.',
      'Pula os dias de cada loja que já foram lidos por inteiro.',
    ),
  },
  options: {
    authorization: {
      centralised: words('Centralised', 'Centralizado'),
      distributed: words('Distributed', 'Distribuído'),
    },
    feeds: FEED_WORDS,
    by: {
      month: words('Month', 'Mês'),
      week: words('Week', 'Semana'),
      period: words('The whole period', 'Período inteiro'),
    },
    status: {
      linked: words('Linked', 'Vinculadas'),
      listing: words('The shops are still to come', 'As lojas ainda vão aparecer'),
      started: words(
        'The reading has begun. The figures are updated when it ends.',
        'A leitura começou. Os valores são atualizados quando ela terminar.',
      ),
    },
  },
});
