import { chunks, placeholders, readPages, type Database, type Session } from '@catraca/platform';
import { JobRecord, linksOf, RecordRow } from './record.entities.js';

const PAGE_SIZE = 200;

export interface RecordFilter {
  kind?: string;
  account?: string;
}

/** Reads the page after a record's id. */
export type RecordSource = (session: Session, after: string) => Promise<RecordRow[]>;

/** A provider's key may hold a NUL, where SQLite's driver would end the text, so keys come in hex. */
async function selectRecords(
  session: Session,
  clauses: string,
  values: unknown[],
): Promise<RecordRow[]> {
  const sql = `SELECT *, HEX(\`key\`) AS hexKey FROM ${session.table(RecordRow)} ${clauses}`;
  const rows = await session.query<RecordRow & { hexKey: string }>(sql, values);
  return rows.map(({ hexKey, ...row }) => ({ ...row, key: Buffer.from(hexKey, 'hex').toString() }));
}

export async function findRecords(
  session: Session,
  column: 'id' | 'naturalId',
  ids: string[],
): Promise<RecordRow[]> {
  const pages = chunks([...new Set(ids)], PAGE_SIZE).map((some) =>
    selectRecords(session, `WHERE ${column} IN ${placeholders(some.length)}`, some),
  );
  return (await Promise.all(pages)).flat();
}

export function recordsWhere(column: 'connectionId' | 'setId', value: string): RecordSource {
  return (session, after) =>
    selectRecords(
      session,
      `${session.byIndex(RecordRow, [column, 'id'])} WHERE ${column} = ? AND id > ? ORDER BY id LIMIT ?`,
      [value, after, PAGE_SIZE],
    );
}

export function recordsOfJob(jobId: string): RecordSource {
  return async (session, after) => {
    const range = 'WHERE id > ? AND id < ? ORDER BY id LIMIT ?';
    const links = await session.select(JobRecord, range, [...linksOf(jobId, after), PAGE_SIZE]);
    const ids = links.map(({ id }) => id.slice(jobId.length + 1));
    return (await findRecords(session, 'id', ids)).sort((a, b) => (a.id < b.id ? -1 : 1));
  };
}

export function passes(row: Required<RecordFilter>, { kind, account }: RecordFilter): boolean {
  return (kind ?? row.kind) === row.kind && (account ?? row.account) === row.account;
}

/** `after` is a record's id. A page may be empty. */
export async function* recordPages(
  database: Pick<Database, 'read'>,
  source: RecordSource,
  { after = '', ...filter }: RecordFilter & { after?: string } = {},
): AsyncGenerator<RecordRow[]> {
  const pages = readPages<RecordRow>(database, (it, last) => source(it, last?.id ?? after));
  for await (const rows of pages) yield rows.filter((row) => passes(row, filter));
}
