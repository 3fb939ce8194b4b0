import { naturalId, parseExactJson, type RecordIndex } from '@catraca/connector-kit';
import { amountsOf, positionOf, searchTextOf } from '@catraca/connector-kit/indexing';
import { idsOf, message, Problem, type Database, type Session } from '@catraca/platform';
import { refuseDeleted } from '../../connections/find-connection.js';
import { latestWriter } from '../feed/change-counter.js';
import { readChanges, type Changes } from '../feed/read-changes.js';
import type { RecordRow } from '../record.entities.js';
import { entryPrefix, IndexRow, IndexState, TotalRow } from './index.entities.js';
import { moveTotals } from './totals.js';

// The index follows the change feed rather than each job's commit. So jobs do not wait for it, and
// one path serves new records, those of earlier releases, erasures and a connector's new version.

const ROWS_PER_STEP = 1000;
const LONGEST_WAIT_MS = 10_000;
const BLANK = { declaration: '', feedCursor: '', changeNumber: -1 };

export const declarationOf = ({ version, kinds }: RecordIndex): string =>
  naturalId(String(version), ...Object.keys(kinds).sort());

/** Deletes some of a connection's entries and totals, and says whether there were any. */
export async function clearSomeOfIndex(session: Session, connectionId: string): Promise<boolean> {
  const range = `WHERE id > ? AND id < ? LIMIT ${ROWS_PER_STEP}`;
  for (const entity of [IndexRow, TotalRow]) {
    const bounds = [`${connectionId}:`, `${connectionId};`];
    const rows = await session.select<{ id: string }>(entity, range, bounds, ['id']);
    await session.delete(entity, idsOf(rows));
    if (rows.length > 0) return true;
  }
  return false;
}

function entriesOf(connectionId: string, index: RecordIndex, records: RecordRow[]): IndexRow[] {
  return Object.entries(index.kinds).flatMap(([kind, entryOf]) => {
    const prefix = entryPrefix(connectionId, kind);
    const live = records.filter((it) => it.kind === kind && it.deletedAt === null);
    return live.map(({ id, setId, account, key, json }) => {
      const entry = entryOf({ account, key, data: parseExactJson(json) as never });
      return {
        id: prefix + positionOf(entry, id),
        recordId: id,
        setId,
        words: searchTextOf(entry),
        tags: JSON.stringify(entry.tags ?? []),
        amounts: amountsOf(entry),
      };
    });
  });
}

async function apply(
  session: Session,
  connectionId: string,
  index: RecordIndex,
  { records, removed }: Changes,
): Promise<void> {
  const ids = idsOf([...records.filter(({ version }) => version > 1), ...removed]);
  const gone = await session.findBy(IndexRow, 'recordId', ids, ['id', 'setId', 'amounts']);
  const added = entriesOf(connectionId, index, records);
  await Promise.all([
    session.delete(IndexRow, idsOf(gone)),
    session.insert(IndexRow, added),
    moveTotals(session, connectionId, gone, added),
  ]);
}

/** Takes one step towards an index that is up to date, in a transaction. */
export async function updateIndex(session: Session, id: string, index: RecordIndex): Promise<void> {
  await session.insertMissing(IndexState, [{ id, ...BLANK }]);
  const [state] = await session.lock(IndexState, [id]);
  await refuseDeleted(session, id);
  const declaration = declarationOf(index);
  if (state?.declaration !== declaration) {
    const isClear = !(await clearSomeOfIndex(session, id));
    return session.update(IndexState, [{ id, ...BLANK, ...(isClear && { declaration }) }]);
  }
  const { lastNumber } = await latestWriter(session, id);
  const changes = await readChanges(session, id, {
    cursor: state.feedCursor,
    limit: ROWS_PER_STEP,
  });
  await apply(session, id, index, changes);
  const changeNumber = changes.hasMore ? state.changeNumber : lastNumber;
  await session.update(IndexState, [
    { id, declaration, feedCursor: changes.nextCursor, changeNumber },
  ]);
}

/** Returns once the index has every change that was committed before the call. */
export async function catchUp(
  database: Pick<Database, 'read' | 'transaction'>,
  id: string,
  index: RecordIndex,
): Promise<void> {
  const { lastNumber } = await database.read((session) => latestWriter(session, id));
  for (const deadline = performance.now() + LONGEST_WAIT_MS; performance.now() < deadline;) {
    const [state] = await database.read((session) => session.findBy(IndexState, 'id', [id]));
    if (state?.declaration === declarationOf(index) && state.changeNumber >= lastNumber) return;
    await database.transaction((session) => updateIndex(session, id, index));
  }
  const said = message(
    'index_catching_up',
    'The records are still being put in order for this report. Try again in a moment.',
  );
  throw new Problem(503, 'catching_up', said, { headers: { 'retry-after': '5' } });
}
