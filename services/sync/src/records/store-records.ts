import { nextEventTime, publish, type NewEvent } from '@catraca/events';
import { byId, newId, type Session } from '@catraca/platform';
import type { Profile } from '../connections/profiles.js';
import type { Job } from '../jobs/job.entities.js';
import { naturalId } from '../natural-id.js';
import type { PreparedRecord } from './prepare-records.js';
import { JobRecord, linkId, RecordRow, setIdOf } from './record.entities.js';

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

/**
 * Upserts by natural key, under the connection's lock. Only a change of content makes a new version and
 * an event. A record counts once in the job's tally, however often the job sees it.
 */
export async function storeRecords(
  session: Session,
  profile: Profile,
  job: Job,
  sightings: PreparedRecord[],
): Promise<number> {
  const connectionId = profile.connection.id;
  const latest = new Map(
    sightings.map((it) => [naturalId(connectionId, it.account, it.kind, it.key), it]),
  );
  const columns = ['id', 'naturalId', 'hash', 'updatedAt', 'version'] as const;
  const found = await session.findBy(RecordRow, 'naturalId', [...latest.keys()], columns);
  const stored = new Map(found.map((row) => [row.naturalId, row]));

  const revisions: Revision[] = [];
  for (const [natural, sighting] of latest) {
    const old = stored.get(natural);
    if (old?.hash === sighting.hash) continue;
    const { kind, account, key, hash, json } = sighting;
    const row = {
      id: old?.id ?? newId(),
      naturalId: natural,
      connectionId,
      kind,
      account,
      key,
      hash,
      json,
      setId: setIdOf(connectionId, account, kind),
      updatedAt: nextEventTime(old?.updatedAt ?? 0),
      version: (old?.version ?? 0) + 1,
    };
    revisions.push({ row, sighting });
  }
  const created = revisions.map(({ row }) => row).filter(({ version }) => version === 1);
  const updated = byId(revisions.map(({ row }) => row).filter(({ version }) => version > 1));
  await session.insert(RecordRow, created);
  await session.update(RecordRow, [...updated.values()], ['hash', 'json', 'updatedAt', 'version']);
  await publish(
    session,
    revisions.flatMap((revision) => eventsOf(profile, job, revision)),
  );

  const linkTo = ({ id }: { id: string }): JobRecord => ({ id: linkId(job.id, id) });
  await session.insert(JobRecord, created.map(linkTo));
  const firstSeen = byId(await session.insertMissing(JobRecord, found.map(linkTo)));
  job.tally.created += created.length;
  for (const row of found.filter((it) => firstSeen.has(linkTo(it).id))) {
    job.tally[updated.has(row.id) ? 'updated' : 'unchanged'] += 1;
  }
  return revisions.length;
}
