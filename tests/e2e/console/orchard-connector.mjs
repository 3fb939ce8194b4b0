import {
  defineConnector,
  defineRoute,
  done,
  labelledObject,
  message,
  Problem,
  readJson,
  words,
  z,
} from 'catraca/connector';

// A plug-in in one file. Some of it has words, and the rest goes by the names in the code.

const grades = { a: words('First grade', 'Primeira'), b: words('Second grade', 'Segunda') };
const fields = labelledObject({
  labels: {
    baseUrl: words('Address', 'Endereço'),
    crate: words('Crate', 'Caixa'),
    grade: words('Grade', 'Classe'),
  },
  options: { grade: grades },
});
const { crate, grade } = fields({ crate: z.string(), grade: z.string() }).shape;

async function* pickings({ stored, job }, { grade, ripe }) {
  for await (const page of stored.pages('picking', { job })) {
    const rows = page.map(({ data }) => data).filter((it) => !grade || it.grade === grade);
    yield* rows.filter((it) => ripe === undefined || Boolean(it.ripe) === ripe);
  }
}

export default defineConnector({
  name: 'orchard',
  label: words('Orchard', 'Pomar'),
  settings: fields({
    baseUrl: z.url(),
    plots: z
      .array(
        z.object({
          size: z.literal([10, 20]),
          trees: z.int().nullable(),
          isFenced: z.boolean(),
          isWatered: z.boolean(),
        }),
      )
      .optional(),
  }),
  secrets: z.strictObject({}),
  input: z.strictObject({ season: z.string() }),
  urls: ({ baseUrl }) => [baseUrl],
  credential: ({ settings }) => settings.baseUrl,
  limits: [],
  call: { timeoutMs: 10_000 },
  retry: { attempts: 1, baseMs: 10, maxMs: 10 },
  counts: { picked: words('Crates picked', 'Caixas colhidas') },
  warnings: { label: words('Pests', 'Pragas'), path: '/jobs/:id/pests' },
  routes: [
    defineRoute({
      method: 'GET',
      path: '/jobs/:id/pests',
      roles: ['operator'],
      summary: 'List the pests, one on a page',
      params: z.object({ id: z.string() }),
      query: z.strictObject({ cursor: z.string().optional() }),
      handle: async (_, { query: { cursor } }) => ({
        items: [{ subject: cursor ?? 'aphids', messages: [{ text: 'Seen in a crate.' }] }],
        nextCursor: cursor ? null : 'moths',
      }),
    }),
  ],
  portuguese: { crate_sold: 'A caixa {crate} já foi vendida.' },
  steps: {
    async start({ http, settings, input }) {
      const rows = readJson(await http.request({ url: `${settings.baseUrl}/${input.season}` }));
      const records = rows.map((data) => ({ kind: 'picking', key: data.crate, data }));
      return done({ records, counts: { picked: rows.length } });
    },
  },
  reports: [
    {
      name: 'pickings',
      label: words('Pickings', 'Colheitas'),
      takesJob: true,
      columns: {
        crate: { type: 'text', label: words('Crate', 'Caixa') },
        grade: { type: 'text', label: words('Grade', 'Classe'), options: grades },
        price: { type: 'number', label: words('Price', 'Preço') },
        day: { type: 'date' },
        at: { type: 'time' },
        ripe: { type: 'boolean' },
      },
      filters: fields({ grade: z.enum(['a', 'b']).optional(), ripe: z.boolean().optional() }),
      rows: pickings,
    },
    {
      name: 'byYear',
      columns: { crate: { type: 'text' } },
      filters: z.object({ year: z.string().length(4) }),
      async *rows() {},
    },
  ],
  actions: [
    {
      name: 'reserve',
      label: words('Reserve a crate', 'Reservar caixa'),
      roles: ['operator'],
      input: z.strictObject({ crate }),
      output: z.object({ crate, grade: grade.meta({ id: 'OrchardGrade' }) }),
      async run({ settings }, { crate }) {
        if (crate !== 'sold') {
          const receipt = `${settings.baseUrl}/receipt`;
          return { crate, grade: 'a', receipt, notes: ['javascript:alert(1)'] };
        }
        throw new Problem(409, 'sold', message('crate_sold', `${crate} was sold.`, { crate }));
      },
    },
    { name: 'release', roles: ['admin'], input: z.strictObject({ crate }), async run() {} },
  ],
});
