import { naturalId } from '@catraca/connector-kit';
import { nextEventTime, publish, type NewEvent } from '@catraca/events';
import { newId, type Session } from '@catraca/platform';
import type { Setup } from '../connections/setups.js';
import type { Job } from '../jobs/job.entities.js';
import { ChangeCounter } from './feed/change-counter.js';
import { linkRecords, type KeyConflicts, type Seen } from './link-records.js';
import type { PreparedRecord } from './prepare-records.js';
import { RecordRow, setIdOf } from './record.entities.js';

const CHANGING_COLUMNS = ['hash', 'updatedAt', 'deletedAt', 'readAt', 'readBy', 'version'] as const;
const KNOWN_COLUMNS = ['id', 'naturalId', ...CHANGING_COLUMNS] as const;
type Known = Pick<RecordRow, (typeof KNOWN_COLUMNS)[number]>;

function eventsOf(
  { connector, connection }: Setup,
  job: Job,
  row: RecordRow,
  { summary = {}, data }: PreparedRecord,
): NewEvent[] {
  const { id, kind, account, key, hash, version, updatedAt: time } = row;
  const { name } = connection;
  const own = connector.announce?.({ connection: name, kind, key, version, id, time, data });
  const changed = { connection: name, jobId: job.id, kind, account, key, hash, summary, version };
  const trace = job.trace ?? undefined;
  return [
    { type: 'RecordChanged', subject: id, time, data: changed, trace },
    ...(own ? [{ ...own, trace }] : []),
  ];
}

function nextVersion(
  job: Job,
  natural: string,
  fetched: PreparedRecord,
  changeNumber: number,
  old?: Known,
): RecordRow {
  const { kind, account, key, hash, json, readAt } = fetched;
  return {
    id: old?.id ?? newId(),
    naturalId: natural,
    connectionId: job.connectionId,
    kind,
    account,
    key,
    hash,
    json,
    setId: setIdOf(job.connectionId, account, kind),
    updatedAt: nextEventTime(old?.updatedAt ?? 0),
    deletedAt: null,
    readAt,
    readBy: job.id,
    changeNumber,
    version: (old?.version ?? 0) + 1,
  };
}

/**
 * Upserts by natural key, under the connection's lock. Only a change of content, or the return of a
 * deleted record, makes a new version and an event. What another job has read later is left as it is.
 */
export async function storeRecords(
  session: Session,
  setup: Setup,
  job: Job,
  pages: PreparedRecord[][],
): Promise<KeyConflicts & { changed: number; seen: Seen[] }> {
  // Pages that are committed together may hold different rows under one key. The last is stored.
  const byKey = new Map<string, PreparedRecord[]>();
  for (const page of pages) {
    const keyed = page.map(
      (it) => [naturalId(job.connectionId, it.account, it.kind, it.key), it] as const,
    );
    for (const [key, it] of new Map(keyed)) byKey.set(key, [...(byKey.get(key) ?? []), it]);
  }
  if (byKey.size === 0) return { doubtful: new Set(), shared: new Set(), changed: 0, seen: [] };
  const [found, counter] = await Promise.all([
    session.findBy(RecordRow, 'naturalId', [...byKey.keys()], KNOWN_COLUMNS),
    ChangeCounter.open(session, job.connectionId),
  ]);
  const stored = new Map(found.map((row) => [row.naturalId, row]));

  const changes = { created: [] as RecordRow[], updated: [] as RecordRow[] };
  const confirmed: Pick<RecordRow, 'id' | 'readAt' | 'readBy'>[] = [];
  const events: NewEvent[] = [];
  const seen = [...byKey].map(([natural, copies]): Seen => {
    const fetched = copies.at(-1) as PreparedRecord;
    const old = stored.get(natural);
    const isOutdated = old && old.readBy !== job.id && old.readAt > fetched.readAt;
    if (old && (isOutdated || (old.hash === fetched.hash && old.deletedAt === null))) {
      if (!isOutdated) confirmed.push({ id: old.id, readAt: fetched.readAt, readBy: job.id });
      return { id: old.id, copies, effect: 'unchanged' };
    }
    const row = nextVersion(job, natural, fetched, counter.next(), old);
    const effect = old ? 'updated' : 'created';
    changes[effect].push(row);
    events.push(...eventsOf(setup, job, row, fetched));
    return { id: row.id, copies, effect };
  });

  const { created, updated } = changes;
  const [conflicts] = await Promise.all([
    linkRecords(session, job, seen),
    session.insert(RecordRow, created),
    session.update(RecordRow, updated, ['json', 'changeNumber', ...CHANGING_COLUMNS]),
    session.update(RecordRow, confirmed, ['readAt', 'readBy']),
    counter.save(),
    publish(session, events),
  ]);
  return { ...conflicts, changed: created.length + updated.length, seen };
}
