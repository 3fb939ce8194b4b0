import type { Connector, Words } from '@catraca/api-client';
import type { Schema } from '../form/schema.js';

// The fields that every connection has, described the way that a connector describes its own.

const words = (en: string, pt: string): Words => ({ en, pt });

function field(en: string, pt: string, schema: Schema = {}): Schema {
  return { 'x-label': words(en, pt), ...schema };
}

const name = field('Name', 'Nome');
const unit = field('Unit', 'Unidade', { default: 'requests' });
const window = field('Window', 'Janela', {
  'x-hint': words('Such as 30s, 5m or 2h.', 'Como 30s, 5m ou 2h.'),
});
const timeZone = field('Time zone', 'Fuso horário', {
  'x-hint': words('Such as America/Sao_Paulo.', 'Como America/Sao_Paulo.'),
});
const period = field('Period', 'Período', {
  enum: ['minute', 'hour', 'day', 'month'],
  'x-options': {
    minute: words('Minute', 'Minuto'),
    hour: words('Hour', 'Hora'),
    day: words('Day', 'Dia'),
    month: words('Month', 'Mês'),
  },
});
const burst = field('Burst', 'Rajada', { type: 'integer', default: 1 });

function rule(kind: string, label: Words, own: Record<string, Schema>): Schema {
  const properties = {
    kind: field('Kind', 'Tipo', { const: kind, 'x-options': { [kind]: label } }),
    limit: field('At most', 'No máximo', { type: 'integer' }),
    ...own,
    budget: field('Side budget', 'Cota à parte'),
  };
  return { properties, required: ['limit', 'window', 'period'] };
}

/** Puts a connector's own name for its accounts in the middle of a label. */
const naming = (en: string, pt: string, name: Words): Words =>
  words(`${en} ${name.en.toLowerCase()}`, `${pt} ${(name.pt ?? name.en).toLowerCase()}`);

function limitsOf({ accounts: { one = words('Account', 'Conta') } }: Connector): Schema {
  const per = field('Counted', 'Contagem', {
    enum: ['account'],
    'x-options': { account: naming('For each', 'Por', one) },
  });
  return field('Limits', 'Limites', {
    maxItems: 8,
    'x-item': words('Limit', 'Limite'),
    'x-add': words('Add a limit', 'Adicionar limite'),
    items: {
      default: { kind: 'rolling' },
      oneOf: [
        rule('rolling', words('Rolling window', 'Janela móvel'), { window, unit, per }),
        rule('calendar', words('By the clock', 'Pelo relógio'), {
          period,
          timeZone: { ...timeZone, default: 'UTC' },
          unit,
          per,
        }),
        rule('bucket', words('Steady pace', 'Ritmo constante'), { window, burst, unit, per }),
        rule('concurrency', words('At once', 'Simultâneas'), { per }),
      ],
    },
  });
}

const margin = field('Margin', 'Margem', {
  type: 'number',
  'x-hint': words(
    'The share of each limit left for the credential’s other users, from 0 to 0.9.',
    'A fração de cada limite deixada para outros usuários da credencial, de 0 a 0,9.',
  ),
});

const trackDeletions = field('Track deletions', 'Acompanhar exclusões', {
  type: 'boolean',
  'x-hint': words(
    'Marks as deleted the records that a whole read no longer finds. Untick it if the API shows only recent rows.',
    'Marca como excluídos os registros que uma leitura completa não acha mais. Desmarque se a API só mostra linhas recentes.',
  ),
});

const cron = field('When (cron)', 'Quando (cron)', {
  'x-hint': words('0 6 * * * is daily at 6:00.', '0 6 * * * é todo dia às 6h.'),
});

export const inputSchema = ({ input }: Connector): Schema =>
  field('Job input', 'Dados da tarefa', input);

export function connectionSchema(connector: Connector): Schema {
  const input = inputSchema(connector);
  const schedule = field('Schedules', 'Agendamentos', {
    maxItems: 16,
    'x-item': words('Schedule', 'Agendamento'),
    'x-add': words('Add a schedule', 'Adicionar agendamento'),
    items: {
      properties: { cron, name: { ...name, default: 'default' }, timeZone, window, input },
      required: ['cron'],
    },
  });
  const { label } = connector.accounts;
  const accounts = field('Account list', 'Lista de contas', {
    ...(label && { 'x-label': naming('List of', 'Lista de', label) }),
    type: 'array',
    'x-hint': words('One on each line: its id, or id; name.', 'Uma por linha: o id, ou id; nome.'),
    'x-list': connector.accounts.list,
  });
  const limits = limitsOf(connector);
  const settings = field('Settings', 'Configurações', connector.settings);
  const secrets = field('Secrets', 'Segredos', connector.secrets);
  return {
    properties: { name, settings, trackDeletions, secrets, accounts, limits, margin, schedule },
  };
}
