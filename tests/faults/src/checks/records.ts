import type { History } from '../history.js';
import { differences, recordName, sum } from './tools.js';

/** These connections' records never change, so a second version is a record counted twice. */
export function* everyRecordThereOnce({
  connections,
  changing,
  tables,
}: History): Iterable<string> {
  const expected = connections.flatMap(({ connection, records }) =>
    records.map((record) => ({ connection, ...record, version: 1, isDeleted: false })),
  );
  const stored = tables.records
    .filter(({ connection }) => !changing.some((it) => it.connection === connection))
    .map(({ id, updatedAt, ...record }) => record);
  yield* differences('record', expected, stored, recordName);

  for (const id of [...connections, ...changing].flatMap(({ jobIds }) => jobIds)) {
    if (!tables.jobs.some((job) => job.id === id)) yield `job ${id} is missing`;
  }
  for (const { connection, records } of connections) {
    // There may be more than were acknowledged: creating a job takes no idempotency key.
    const jobs = tables.jobs.filter((job) => job.connection === connection);
    for (const { results, ...job } of jobs) {
      const counts = [job.created + job.updated + job.unchanged, results.length];
      if (job.status !== 'completed' || counts.some((count) => count !== records.length)) {
        yield `a job for ${records.length} records ended with ${results.length} as ${JSON.stringify(job)}`;
      }
    }
    const created = sum(jobs.map((job) => job.created));
    if (created !== records.length)
      yield `the jobs of ${connection} created ${created} of ${records.length} records`;
  }
}
