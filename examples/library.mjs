import {
  bearer,
  defineAction,
  defineConnector,
  done,
  labelledObject,
  publicUrlField,
  readShape,
  secretField,
  words,
  z,
} from 'catraca/connector';

const fields = labelledObject({ labels: { baseUrl: words('Address', 'Endereço') } });
const bookShape = z.looseObject({ title: z.string() });
const loans = /** @type {const} */ ({ name: 'loans', scope: 'connection' });

export default defineConnector({
  name: 'library',
  label: words('Library', 'Biblioteca'),
  settings: fields({ baseUrl: publicUrlField }),
  secrets: fields({ token: secretField }),
  input: z.strictObject({}),
  urls: ({ baseUrl }) => [baseUrl],
  credential: ({ secrets }) => `library ${secrets.token}`,
  limits: [{ kind: 'rolling', limit: 5, window: '1s' }],
  call: { timeoutMs: 10_000 },
  retry: { attempts: 5, baseMs: 1000, maxMs: 60_000 },
  steps: {
    // Lists a branch's books, and asks for one task per book.
    async start({ http, settings, secrets, account }) {
      const url = new URL(`/branches/${encodeURIComponent(account.id)}/books`, settings.baseUrl);
      const reply = await http.request(bearer({ url }, secrets.token));
      const isbns = readShape(reply, z.array(z.string()));
      return done({
        next: isbns.map((isbn) => ({ step: 'book', params: isbn, key: isbn, label: isbn })),
      });
    },
    async book({ http, settings, secrets }, isbn) {
      const url = new URL(`/books/${encodeURIComponent(isbn)}`, settings.baseUrl);
      const data = readShape(await http.request(bearer({ url }, secrets.token)), bookShape);
      return done({ records: [{ kind: 'book', key: isbn, data }] });
    },
  },
  gateway: {
    forward: ({ http, secrets }, request) => http.request(bearer(request, secrets.token)),
  },
  reports: [
    {
      name: 'books',
      columns: { isbn: { type: 'text' }, title: { type: 'text' }, reader: { type: 'text' } },
      async *rows({ stored, state }) {
        for await (const books of stored.pages('book')) {
          const readers = await state(loans).getMany(books.map(({ key }) => key));
          for (const { key, data } of books) {
            yield { isbn: key, title: bookShape.parse(data).title, reader: readers.get(key) };
          }
        }
      },
    },
  ],
  actions: [
    defineAction({
      name: 'lend',
      label: words('Lend a book', 'Emprestar um livro'),
      roles: ['operator'],
      input: z.strictObject({ isbn: z.string().min(1).max(17), reader: z.string().max(100) }),
      async run({ state }, { isbn, reader }) {
        await state(loans).change(isbn, () => reader);
      },
    }),
  ],
});
