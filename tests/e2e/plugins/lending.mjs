import * as served from 'catraca/connector';
import library from '../../../examples/library.mjs';
// A copy of the kit that is not the server's, as a plug-in may bring.
import * as kit from '../../../packages/connector-kit/dist/index.js';

const { actionRoute, bearer, fail, invalidField, message, readJson, reportRoute, z } = kit;
const fields = kit.labelledObject({ labels: { title: kit.words('Title', 'Título') } });
if (served.fail === fail) throw new Error('Both copies of the kit are one');

const loans = { name: 'loans', scope: 'connection', isEncrypted: true, dueAt: (it) => it.dueAt };
const pins = { name: 'pins', scope: 'connection', isEncrypted: true };
const progress = { name: 'progress', scope: 'job' };

async function renew({ http, settings, secrets }, isbn) {
  const url = `${settings.baseUrl}/renew/${isbn}`;
  const { token } = readJson(await http.request(bearer({ url }, secrets.token)));
  if (isbn === 'bug') throw new Error(`A bug with ${token}`);
  if (isbn === 'echo') throw fail(message('echoed', `It said ${token}`, { token }));
  if (isbn === 'text') throw `A text with ${token}`;
  if (isbn === 'field') throw invalidField('isbn', `is not lent to ${token}`);
  if (isbn === 'object') throw fail(message('odd', 'It is odd', { reply: { token } }));
}

const books = {
  name: 'books',
  columns: { title: { type: 'text' }, price: { type: 'number' } },
  filters: fields({
    title: z.string().optional(),
    under: z.number().optional(),
    isEmpty: z.coerce.boolean().default(false),
  }),
  takesJob: true,
  async *rows({ stored, job }, { title, under = Infinity, isEmpty }) {
    if (isEmpty || under <= 0) return;
    for await (const page of stored.pages('book', { job })) {
      yield* page.map(({ data }) => data).filter((book) => !title || book.title === title);
    }
  },
};

const made = {
  name: 'made',
  columns: { at: { type: 'time' }, count: { type: 'number' } },
  filters: z.object({ breakAfter: z.coerce.number().optional() }),
  *rows(_, { breakAfter }) {
    for (let row = 0; row < (breakAfter ?? 1); row += 1) {
      yield { at: new Date(0), count: 9007199254740993n + BigInt(row) };
    }
    if (breakAfter) throw new Error('A bug in a report');
  },
};

const lend = {
  name: 'lend',
  // As plug-ins said it before there were operators.
  roles: ['staff'],
  input: z.strictObject({ isbn: z.string(), dueAt: z.number().optional() }),
  run: ({ state }, { isbn, dueAt }) =>
    state(loans).change(isbn, (loan) => ({ copies: (loan?.copies ?? 0) + 1, dueAt })),
};

/** The manual's example, with one of everything else that a connector can declare. */
export default {
  ...library,
  name: 'lending',
  label: { en: 'Lending', pt: 'Empréstimos' },
  steps: {
    ...library.steps,
    book: async (task, isbn) => ({
      ...(await library.steps.book(task, isbn)),
      attachments: [task.state(progress).changeOnCommit('books', (count = 0) => count + 1)],
    }),
  },
  reports: [
    books,
    {
      name: 'loans',
      columns: { isbn: { type: 'text' }, copies: { type: 'number' } },
      async *rows({ state }) {
        for await (const [isbn, loan] of state(loans).list()) yield { isbn, ...loan };
      },
    },
    {
      name: 'progress',
      columns: { books: { type: 'number' } },
      takesJob: true,
      async *rows({ state, job }) {
        if (!job) throw invalidField('job', 'is required');
        yield { books: await state(progress, job).get('books') };
      },
    },
    made,
    {
      name: 'slow',
      columns: { row: { type: 'number' } },
      async *rows({ settings }) {
        yield { row: 1 };
        await fetch(`${settings.baseUrl}/gate`);
      },
    },
  ],
  actions: [
    lend,
    {
      name: 'pin',
      roles: ['admin'],
      input: z.strictObject({ pin: z.string().optional() }),
      async run({ state }, { pin }) {
        const kept = await (pin ? state(pins).change('a', () => pin) : state(pins).get('a'));
        throw fail(`${kept} was refused`);
      },
    },
    {
      name: 'renew',
      roles: ['admin'],
      input: z.strictObject({ isbn: z.string() }),
      run: (context, { isbn }) => renew(context, isbn),
    },
  ],
  upkeep: [
    {
      collection: loans,
      async run(context, isbn) {
        await renew(context, isbn);
        const returned = context.state(loans).changeOnCommit(isbn, () => undefined);
        await context.commit({ attachments: [returned] });
      },
    },
  ],
  routes: [
    reportRoute([books], { path: '/connections/:name/lending/books', summary: 'Export the books' }),
    reportRoute([made], { path: '/jobs/:id/lending/made', summary: 'Export made-up rows' }),
    actionRoute(lend, {
      path: '/connections/:name/lending/loans/:isbn',
      summary: 'Lend a book',
      status: 201,
    }),
  ],
};
