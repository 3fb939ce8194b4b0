import {
  defineAction,
  invalidField,
  labelled,
  message,
  MINUTE_MS,
  shortestTimeMs,
  z,
  type Limit,
} from '@catraca/connector-kit';
import { daysIn, today } from './dates.js';
import { windowsFor } from './plan.js';
import { inputSchema, type IfoodActionContext } from './settings.js';

export const estimateRequestSchema = z.strictObject({
  input: labelled(inputSchema.prefault({}), { en: 'Job input', pt: 'Dados da tarefa' }),
  shops: labelled(z.int().min(1).max(200_000).optional(), {
    en: 'Shops, if not the connection’s',
    pt: 'Lojas, se não as da conexão',
  }),
  salesPerWeek: labelled(z.number().min(0).max(1_000_000).default(350), {
    en: 'Weekly sales of a shop',
    pt: 'Vendas semanais de uma loja',
  }),
  pageSize: labelled(z.int().min(1).max(10_000).default(20), {
    en: 'Sales in a page (iFood has used 20 and 100)',
    pt: 'Vendas por página (o iFood já usou 20 e 100)',
  }),
});

const estimateSchema = z
  .object({
    shops: labelled(z.int(), { en: 'Shops', pt: 'Lojas' }),
    calls: labelled(z.int(), { en: 'Calls', pt: 'Chamadas' }),
    tokenCalls: labelled(z.int(), { en: 'Calls for tokens', pt: 'Chamadas de token' }),
    minutes: labelled(z.int(), { en: 'Minutes, at least', pt: 'Minutos, no mínimo' }),
  })
  .meta({ id: 'IfoodEstimate' });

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
      const sales = feed === 'sales' ? (salesPerWeek * daysIn(window)) / 7 : 0;
      return Math.max(1, Math.ceil(sales / pageSize));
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
  label: { en: 'Estimate a job’s time', pt: 'Estimar o tempo de uma tarefa' },
  roles: ['staff'],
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
