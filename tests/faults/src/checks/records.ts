import type { History, StoredRecord } from '../history.js';
import { eventsOnce } from './events.js';
import { differences } from './tools.js';

const keyOf = ({
  connection,
  account,
  key,
}: Pick<StoredRecord, 'connection' | 'account' | 'key'>): string =>
  `${connection}/${account}/${key}`;

/** The provider's records never change, so a second version is a record counted twice. */
export function* everyRecordThereOnce({ connections, tables, events }: History): Iterable<string> {
  const expected = connections.flatMap(({ connection, records }) =>
    records.map((record) => ({ connection, ...record, version: 1 })),
  );
  yield* differences('record', expected, tables.records, keyOf);
  if (events) {
    const announced = expected.map((record) => ({ key: keyOf(record), version: 1 }));
    yield* eventsOnce(events, 'RecordChanged', announced, ({ data }) => ({
      key: keyOf(data as unknown as StoredRecord),
      version: data.version,
    }));
  }

  for (const { connection, jobIds, records } of connections) {
    // There may be more than were acknowledged: creating a job takes no idempotency key.
    const jobs = tables.jobs.filter((job) => job.connection === connection);
    for (const id of jobIds) if (!jobs.some((job) => job.id === id)) yield `job ${id} is missing`;
    for (const job of jobs) {
      const counts = [job.created + job.updated + job.unchanged, job.results];
      if (job.status !== 'completed' || counts.some((count) => count !== records.length)) {
        yield `a job for ${records.length} records ended as ${JSON.stringify(job)}`;
      }
    }
    const created = jobs.reduce((sum, job) => sum + job.created, 0);
    if (created !== records.length)
      yield `the jobs of ${connection} created ${created} of ${records.length} records`;
  }
}
