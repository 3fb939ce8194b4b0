import type { ScanQuery } from '@catraca/connector-kit';
import { rangesOf, wordsOf } from '@catraca/connector-kit/indexing';
import { byId, readPages, type Database, type Session } from '@catraca/platform';
import { findRecords } from '../read-records.js';
import { JobRecord, linkId, setIdOf, type RecordRow } from '../record.entities.js';
import { entryPrefix, IndexRow, withoutPrefix } from './index.entities.js';

const PAGE_SIZE = 200;
/** A search that finds little must not hold the database for all of its way. */
const ENTRIES_PER_LOOK = 20_000;

type Found = Pick<IndexRow, 'id' | 'recordId'>;
type Condition = [sql: string, value: string];

/** What an entry must have, besides its place. */
function conditionsOf(session: Session, { search, tag, job }: ScanQuery): Condition[] {
  const conditions = wordsOf(search).map((word): Condition => ['INSTR(words, ?) > 0', word]);
  if (tag !== undefined) conditions.push(['INSTR(tags, ?) > 0', JSON.stringify(tag)]);
  const links = `SELECT 1 FROM ${session.table(JobRecord)} l WHERE l.id = CONCAT(?, recordId)`;
  if (job) conditions.push([`EXISTS (${links})`, linkId(job, '')]);
  return conditions;
}

/** The records of an indexed kind that a query finds, each with its position. */
export async function* scanIndex(
  database: Pick<Database, 'read'>,
  connectionId: string,
  kind: string,
  query: ScanQuery,
): AsyncGenerator<(RecordRow & { position: string })[]> {
  const { account, newestFirst, search, tag, job } = query;
  const [past, upTo, order] = newestFirst ? ['<', '>=', 'DESC'] : ['>', '<=', 'ASC'];
  function entries(
    session: Session,
    [start, end]: [string, string],
    conditions: Condition[],
    limit: string,
  ): Promise<Found[]> {
    const all: Condition[] = [[`id ${past} ?`, start], [`id ${upTo} ?`, end], ...conditions];
    if (account) all.push(['setId = ?', setIdOf(connectionId, account, kind)]);
    const by = account ? session.byIndex(IndexRow, ['setId', 'id']) : session.dialect.byPrimaryKey;
    const clauses = `${by} WHERE ${all.map(([sql]) => sql).join(' AND ')} ORDER BY id ${order} ${limit}`;
    const values = all.map(([, value]) => value);
    return session.select(IndexRow, clauses, values, ['id', 'recordId']);
  }

  async function edgeOf(start: string, end: string): Promise<string> {
    if (!search && tag === undefined && !job) return end;
    const limit = `LIMIT 1 OFFSET ${ENTRIES_PER_LOOK}`;
    return (await database.read((it) => entries(it, [start, end], [], limit)))[0]?.id ?? end;
  }

  async function recordsOf(found: Found[]): Promise<(RecordRow & { position: string })[]> {
    const ids = found.map(({ recordId }) => recordId);
    const rows = byId(await database.read((session) => findRecords(session, 'id', ids)));
    return found.flatMap(({ id, recordId }) => {
      const row = rows.get(recordId);
      return row ? [Object.assign(row, { position: withoutPrefix(id) })] : [];
    });
  }

  const prefix = entryPrefix(connectionId, kind);
  for (const range of rangesOf(query)) {
    const end = prefix + range.end;
    for (let start = prefix + range.start; start !== end;) {
      const edge = await edgeOf(start, end);
      const pageAfter = (session: Session, last?: Found): Promise<Found[]> => {
        const conditions = conditionsOf(session, query);
        return entries(session, [last?.id ?? start, edge], conditions, `LIMIT ${PAGE_SIZE}`);
      };
      for await (const found of readPages(database, pageAfter, PAGE_SIZE)) {
        yield await recordsOf(found);
      }
      start = edge;
    }
  }
}
