import pg from 'pg';
import { eventually } from '../support/eventually.js';
import { provider } from '../support/provider.js';
import { connectTo } from '../support/servers.js';

export const isPostgres = (url) => url.startsWith('postgres');

/** A user's own session in the destination. Every value comes as the server's text. */
export async function logIn(url) {
  if (isPostgres(url)) {
    const client = new pg.Client({ connectionString: url, types: { getTypeParser: () => String } });
    await client.on('error', () => undefined).connect();
    await client.query("SET TIME ZONE 'UTC'");
    return { sql: async (text) => (await client.query(text)).rows, end: () => client.end() };
  }
  const client = await connectTo(url, { typeCast: (field) => field.string('utf8') });
  return { sql: async (text) => (await client.query(text))[0], end: () => client.end() };
}

export async function sql(url, ...statements) {
  const session = await logIn(url);
  try {
    let rows;
    for (const statement of statements) rows = await session.sql(statement);
    return rows;
  } finally {
    await session.end();
  }
}

export const pathOf = (connection) => `/connections/${connection}/destination`;

export function reaches(api, connection, expected = { state: 'in_step' }) {
  return eventually(async () => {
    const destination = await api.read(pathOf(connection));
    expect(destination).toMatchObject(expected);
    return destination;
  });
}

/** A connection whose provider lists what `pull` was last given, with a destination at `url`. */
export async function mirror({ api }, url, name, settings = {}) {
  let reply = '[]';
  const source = await provider((_, response) => void response.end(reply));
  const streams = [{ name: 'orders', url: `${source.url}/orders` }];
  await api.connect(source.connection({ name, settings: { url: undefined, streams } }));
  const save = () => api.ok('PUT', pathOf(name), { url, ...settings });
  const { tablePrefix } = await save();

  /** Takes JSON as text, for numbers that JavaScript would change. */
  async function fetch(items) {
    reply = typeof items === 'string' ? items : JSON.stringify(items);
    expect((await api.runJob(name)).status).toBe('completed');
  }
  const inStep = () => reaches(api, name);
  return {
    save,
    fetch,
    inStep,
    pull: (items) => fetch(items).then(inStep),
    rows: (columns, table = `${tablePrefix}_orders`) =>
      sql(url, `SELECT ${columns} FROM ${table} ORDER BY _key`),
  };
}

/** The first table's columns, as `{field: value}`. */
export const columnsOf = ({ tables }, property) =>
  Object.fromEntries(tables[0].columns.map((it) => [it.field, it[property]]));
