import {
  defineAction,
  invalidField,
  labelledObject,
  message,
  MINUTE_MS,
  shortestTimeMs,
  words,
  z,
  type Limit,
} from '@catraca/connector-kit';
import { daysIn, today } from './dates.js';
import { EVENTS_PER_PAGE } from './feeds.js';
import { fields } from './labels.js';
import { windowsFor } from './plan.js';
import { inputSchema, type IfoodActionContext } from './settings.js';

const EVENTS_PER_SALE = 5;

const REQUEST_LABELS = {
  input: words('Job input', 'Dados da tarefa'),
  shops: words('Shops, if not the connection’s', 'Lojas, se não as da conexão'),
  salesPerWeek: words('Weekly sales of a shop', 'Vendas semanais de uma loja'),
  pageSize: words(
    'Sales in a page (iFood has used 20 and 100)',
    'Vendas por página (o iFood já usou 20 e 100)',
  ),
};

export const estimateRequestSchema = labelledObject({ labels: REQUEST_LABELS })({
  input: inputSchema.prefault({}),
  shops: z.int().min(1).max(200_000).optional(),
  salesPerWeek: z.number().min(0).max(1_000_000).default(350),
  pageSize: z.int().min(1).max(10_000).default(20),
});

const estimateSchema = fields({
  shops: z.int(),
  calls: z.int(),
  tokenCalls: z.int(),
  minutes: z.int(),
}).meta({ id: 'IfoodEstimate' });

type Workload = Required<z.infer<typeof estimateRequestSchema>> & {
  today: string;
  isDistributed: boolean;
};

/** At worst a distributed application has a grant per shop, and each needs renewing. */
export function estimate(
  work: Workload,
  budgets: { data: Limit; token: Limit },
): z.infer<typeof estimateSchema> {
  const { input, shops, salesPerWeek, pageSize, isDistributed } = work;
  const pages = input.feeds.flatMap((feed) =>
    windowsFor(feed, input, work.today).map((window) => {
      const sales = (salesPerWeek * daysIn(window)) / 7;
      if (feed === 'sales') return Math.max(1, Math.ceil(sales / pageSize));
      const events = feed === 'events' ? sales * EVENTS_PER_SALE : 0;
      return Math.max(1, Math.ceil(events / EVENTS_PER_PAGE));
    }),
  );
  const calls = shops * pages.reduce((sum, count) => sum + count, 0);
  const tokenCalls = isDistributed ? shops : 1;
  const timeFor = (count: number, { rules, margin }: Limit): number =>
    shortestTimeMs(rules, count, margin);
  const shortestMs = Math.max(timeFor(calls, budgets.data), timeFor(tokenCalls, budgets.token));
  return { shops, calls, tokenCalls, minutes: Math.ceil(shortestMs / MINUTE_MS) };
}

export const estimateJob = defineAction({
  name: 'estimate',
  label: words('Estimate a job’s time', 'Estimar o tempo de uma tarefa'),
  roles: ['operator'],
  input: estimateRequestSchema,
  output: estimateSchema,
  async run({ settings, stored, limit, sideLimit }: IfoodActionContext, request) {
    const shops = request.shops ?? (await stored.countAccounts());
    const needed = message('ifood_shops_needed', 'is required until the connection has some');
    if (shops === 0) throw invalidField('shops', needed);
    const isDistributed = settings.authorization === 'distributed';
    const work = { ...request, shops, isDistributed, today: today(settings.timeZone) };
    return estimate(work, { data: limit, token: sideLimit('token') });
  },
});
