import {
  column,
  defineConnector,
  done,
  invalidField,
  message,
  readJson,
  searchAndPeriod,
  words,
  z,
} from 'catraca/connector';

// A plug-in whose reports use all that the kit offers them. Its records are payments.

const STATES = { paid: words('Paid', 'Pago'), late: words('Late', 'Atrasado') };
const state = {
  ...column('text', 'State', 'Situação'),
  options: STATES,
  tones: { paid: 'good', late: 'bad' },
};
const shop = column('text', 'Shop', 'Loja');
const pins = { name: 'pins', scope: 'connection', isEncrypted: true };
const DISPUTED = message('ledger_disputed', 'It is disputed');

const payments = {
  name: 'payments',
  label: words('Payments', 'Pagamentos'),
  takesJob: true,
  columns: {
    id: column('text', 'Payment', 'Pagamento'),
    payer: column('text', 'Payer', 'Pagador'),
    day: column('date', 'Day', 'Dia'),
    cents: column('number', 'Cents', 'Centavos'),
    state,
    notice: column('notice', 'Notice', 'Aviso'),
  },
  filters: searchAndPeriod.safeExtend({
    account: z.string().optional(),
    tag: z.string().optional(),
    newestFirst: z.boolean().optional(),
  }),
  async *rows({ stored, job, after }, filters) {
    for await (const page of stored.scan('payment', { ...filters, job, after })) {
      yield* page.map(({ position, account, data }) => ({
        ...data,
        notice: data.isDisputed ? DISPUTED : undefined,
        $position: position,
        $links: data.isDisputed
          ? [{ action: 'chase', input: { shop: account } }]
          : [{ column: 'id', report: 'payments', filters: { search: data.id } }],
      }));
    }
  },
};

const months = {
  name: 'months',
  label: words('Months', 'Meses'),
  columns: {
    shop,
    month: column('text', 'Month', 'Mês'),
    state,
    cents: column('number', 'Cents', 'Centavos'),
    notice: column('notice', 'Notice', 'Aviso'),
  },
  grid: { down: ['shop'], across: 'month', cell: 'state' },
  async notices({ stored }) {
    for await (const page of stored.scan('payment', { isFlagged: true })) {
      const text = words(`${page.length} disputed`, `${page.length} em disputa`);
      return [{ text, link: { report: 'payments' } }];
    }
    return [];
  },
  async *rows({ stored, after }) {
    for await (const { id } of stored.accounts(after)) {
      const sums = new Map();
      for (const { date, amounts } of await stored.dailyTotals('payment', { account: id })) {
        const { paid = 0, late = 0 } = sums.get(date?.slice(0, 7)) ?? {};
        const sum = { paid: paid + (amounts.paid ?? 0), late: late + (amounts.late ?? 0) };
        sums.set(date?.slice(0, 7), sum);
      }
      for (const [month, { paid, late }] of sums) {
        const filters = { account: id, from: `${month}-01`, to: `${month}-28` };
        yield {
          shop: id,
          month,
          state: late > 0 ? 'late' : 'paid',
          cents: paid + late,
          notice: month ? undefined : words('No date', 'Sem data'),
          $position: id,
          $links: [
            { report: 'payments', filters },
            { action: 'chase', input: { shop: id } },
            { file: 'receipts', filters },
          ],
        };
      }
    }
  },
  files: [
    {
      name: 'receipts',
      label: words('Receipts', 'Recibos'),
      filters: searchAndPeriod.safeExtend({ account: z.string() }),
      open: ({ stored }, filters) => ({
        name: `Recibos de março "${filters.account}".zip`,
        zip: (async function* () {
          if (filters.account === 'closed') throw invalidField('account', 'is closed');
          for await (const page of stored.scan('payment', filters)) {
            for (const { key, data } of page) {
              if (data.payer === 'broken') throw new Error('A bug in a file');
              yield { path: `${key}.txt`, content: data.payer };
            }
          }
        })(),
      }),
    },
    {
      name: 'note',
      open: () => ({
        name: 'note.txt',
        type: 'text/plain',
        content: (async function* () {
          yield* ['one ', Buffer.from('two')];
        })(),
      }),
    },
  ],
};

const faulty = {
  name: 'faulty',
  columns: { shop },
  filters: z.object({ gate: z.boolean().default(false) }),
  async *rows({ state, settings }, { gate }) {
    yield { shop: 'first' };
    if (gate) return void (await fetch(`${settings.baseUrl}/gate`));
    throw new Error(`A report quotes ${await state(pins).get('pin')}`);
  },
};

export default defineConnector({
  name: 'ledger',
  settings: z.strictObject({ baseUrl: z.url() }),
  secrets: z.strictObject({}),
  input: z.strictObject({}),
  urls: ({ baseUrl }) => [baseUrl],
  credential: ({ settings }) => settings.baseUrl,
  limits: [],
  call: { timeoutMs: 30_000 },
  retry: { attempts: 1, baseMs: 10, maxMs: 10 },
  portuguese: { ledger_disputed: 'Está em disputa' },
  steps: {
    async start({ http, settings, account }) {
      const rows = readJson(await http.request({ url: `${settings.baseUrl}/${account.id}` }));
      const records = rows.map((data) => ({ kind: 'payment', key: data.id, data }));
      return done({ records, wholeKinds: ['payment'] });
    },
  },
  index: {
    // A later version leaves the payer out of the search.
    version: Number(process.env.LEDGER_VERSION ?? 1),
    kinds: {
      payment: ({ key, data }) => ({
        date: data.day,
        isFlagged: data.isDisputed,
        search: [key, process.env.LEDGER_VERSION ? undefined : data.payer],
        tags: [data.state],
        amounts: { [data.state]: data.cents },
      }),
    },
  },
  reports: [payments, months, faulty],
  actions: [
    {
      name: 'chase',
      label: words('Chase the shop', 'Cobrar a loja'),
      roles: ['operator'],
      input: z.strictObject({ shop: z.string() }),
      async run({ state }, input) {
        await state(pins).change('pin', () => `pin-of-${input.shop}`);
        return input;
      },
    },
  ],
});
