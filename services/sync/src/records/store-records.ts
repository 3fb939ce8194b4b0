import { naturalId } from '@catraca/connector-kit';
import { nextEventTime, publish, type NewEvent } from '@catraca/events';
import { groupBy, newId, type Session } from '@catraca/platform';
import type { Profile } from '../connections/profiles.js';
import type { Job } from '../jobs/job.entities.js';
import { linkRecords, type Clashes, type Seen } from './link-records.js';
import type { PreparedRecord } from './prepare-records.js';
import { RecordRow, setIdOf } from './record.entities.js';

const KNOWN_COLUMNS = [
  'id',
  'naturalId',
  'hash',
  'updatedAt',
  'deletedAt',
  'readAt',
  'readBy',
  'version',
] as const;
type Known = Pick<RecordRow, (typeof KNOWN_COLUMNS)[number]>;

interface Revision {
  row: RecordRow;
  sighting: PreparedRecord;
}

function eventsOf(
  { connector, connection }: Profile,
  job: Job,
  { row, sighting }: Revision,
): NewEvent[] {
  const { id, kind, account, key, hash, version, updatedAt: time } = row;
  const { summary = {}, data } = sighting;
  const { name } = connection;
  const own = connector.announce?.({ connection: name, kind, key, version, id, time, data });
  const changed = { connection: name, jobId: job.id, kind, account, key, hash, summary, version };
  const trace = job.trace ?? undefined;
  return [
    { type: 'RecordChanged', subject: id, time, data: changed, trace },
    ...(own ? [{ ...own, trace }] : []),
  ];
}

function revise(job: Job, natural: string, sighting: PreparedRecord, old?: Known): RecordRow {
  const { kind, account, key, hash, json, readAt } = sighting;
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
    version: (old?.version ?? 0) + 1,
  };
}

/**
 * Upserts by natural key, under the connection's lock. Only a change of content, or the return of a
 * deleted record, makes a new version and an event. What another job has read later is left as it is.
 */
export async function storeRecords(
  session: Session,
  profile: Profile,
  job: Job,
  pages: PreparedRecord[][],
): Promise<Clashes & { changed: number }> {
  const named = pages.flatMap((page) => [
    ...new Map(page.map((it) => [naturalId(job.connectionId, it.account, it.kind, it.key), it])),
  ]);
  const latest = new Map(named);
  const found = await session.findBy(RecordRow, 'naturalId', [...latest.keys()], KNOWN_COLUMNS);
  const stored = new Map(found.map((row) => [row.naturalId, row]));

  const revisions: Revision[] = [];
  const confirmed: Pick<RecordRow, 'id' | 'readAt' | 'readBy'>[] = [];
  const byRecord = groupBy(named, ([natural]) => natural);
  const seen = [...latest].map(([natural, sighting]): Seen => {
    // Pages that are committed together may hold different rows under one key.
    const sightings = byRecord.get(natural)?.map(([, it]) => it) ?? [];
    const old = stored.get(natural);
    const isOvertaken = old && old.readBy !== job.id && old.readAt > sighting.readAt;
    if (old && (isOvertaken || (old.hash === sighting.hash && old.deletedAt === null))) {
      if (!isOvertaken) confirmed.push({ id: old.id, readAt: sighting.readAt, readBy: job.id });
      return { id: old.id, sightings, effect: 'unchanged' };
    }
    const row = revise(job, natural, sighting, old);
    revisions.push({ row, sighting });
    return { id: row.id, sightings, effect: old ? 'updated' : 'created' };
  });

  const rows = revisions.map(({ row }) => row);
  await session.insert(
    RecordRow,
    rows.filter(({ version }) => version === 1),
  );
  await session.update(
    RecordRow,
    rows.filter(({ version }) => version > 1),
    ['hash', 'json', 'updatedAt', 'deletedAt', 'readAt', 'readBy', 'version'],
  );
  await session.update(RecordRow, confirmed, ['readAt', 'readBy']);
  await publish(
    session,
    revisions.flatMap((revision) => eventsOf(profile, job, revision)),
  );
  return { ...(await linkRecords(session, job, seen)), changed: revisions.length };
}
