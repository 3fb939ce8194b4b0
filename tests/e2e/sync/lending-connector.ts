import { library } from '../../../packages/connector-kit/src/example/library.js';

// A copy of the kit that is not the engine's, as a plug-in may bring.
let kit;
jest.isolateModules(() => (kit = jest.requireActual('@catraca/connector-kit')));
const { actionRoute, bearer, fail, invalidField, labelled, message, readJson, reportRoute, z } =
  kit;

const loans = { name: 'loans', scope: 'connection', isEncrypted: true, dueAt: (it) => it.dueAt };
const progress = { name: 'progress', scope: 'job' };

async function renew({ http, settings, secrets }, isbn) {
  const url = `${settings.baseUrl}/renew/${isbn}`;
  const { token } = readJson(await http.request(bearer({ url }, secrets.token)));
  if (isbn === 'echo') throw fail(message('echoed', `It said ${token}`, { token }));
}

const books = {
  name: 'books',
  columns: { title: { type: 'text' }, price: { type: 'number' } },
  filters: z.object({ title: labelled(z.string().optional(), { en: 'Title', pt: 'Título' }) }),
  takesJob: true,
  async *rows({ stored, job }, { title }) {
    for await (const page of stored.pages('book', { job })) {
      yield* page.map(({ data }) => data).filter((book) => !title || book.title === title);
    }
  },
};

const lend = {
  name: 'lend',
  roles: ['staff'],
  input: z.strictObject({ isbn: z.string(), dueAt: z.number().optional() }),
  run: ({ state }, { isbn, dueAt }) =>
    state(loans).change(isbn, (loan) => ({ copies: (loan?.copies ?? 0) + 1, dueAt })),
};

/** The manual's example, with one of everything else that a connector can declare. */
export const lending = {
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
  ],
  actions: [
    lend,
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
    actionRoute(lend, {
      path: '/connections/:name/lending/loans/:isbn',
      summary: 'Lend a book',
      status: 201,
    }),
  ],
};
