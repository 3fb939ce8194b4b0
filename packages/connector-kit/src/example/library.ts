import {
  bearer,
  defineConnector,
  done,
  publicUrlField,
  readShape,
  secretField,
  z,
  type Done,
  type Task,
} from '@catraca/connector-kit';

const settings = z.strictObject({ baseUrl: publicUrlField });
const secrets = z.strictObject({ token: secretField });
type LibraryTask = Task<z.infer<typeof settings>, z.infer<typeof secrets>>;

async function get<Body>(task: LibraryTask, path: string, shape: z.ZodType<Body>): Promise<Body> {
  const url = new URL(path, task.settings.baseUrl);
  return readShape(await task.http.request(bearer({ url }, task.secrets.token)), shape);
}

/** Lists a branch's books, and asks for one task per book. */
async function start(task: LibraryTask): Promise<Done> {
  const path = `/branches/${encodeURIComponent(task.account.id)}/books`;
  const isbns = await get(task, path, z.array(z.string()));
  return done({
    next: isbns.map((isbn) => ({ step: 'book', params: isbn, key: isbn, label: isbn })),
  });
}

async function book(task: LibraryTask, isbn: string): Promise<Done> {
  const path = `/books/${encodeURIComponent(isbn)}`;
  const data = await get(task, path, z.looseObject({ title: z.string() }));
  return done({ records: [{ kind: 'book', key: isbn, data, summary: { title: data.title } }] });
}

export const library = defineConnector({
  name: 'library',
  settings,
  secrets,
  input: z.strictObject({}),
  urls: ({ baseUrl }) => [baseUrl],
  credential: (config) => `library ${config.secrets.token}`,
  limits: [{ kind: 'rolling', limit: 5, window: '1s' }],
  call: { timeoutMs: 10_000 },
  retry: { attempts: 5, baseMs: 1000, maxMs: 60_000 },
  steps: { start, book },
});
