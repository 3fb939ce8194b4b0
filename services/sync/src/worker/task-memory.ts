import { naturalId, parseExactJson, type Memory, type StoredRecord } from '@catraca/connector-kit';
import { byId, outlastOutage, type Database, type Session } from '@catraca/platform';
import { memoryId, MemoryRow } from '../connections/connection.entities.js';
import { onceId } from '../jobs/add-tasks.js';
import { TaskRow } from '../jobs/job.entities.js';
import { findRecords, recordPages, recordsWhere } from '../records/read-records.js';
import { JobRecord, linkId, setIdOf, type RecordRow } from '../records/record.entities.js';
import type { Claim } from './claim.js';

export function memoryFor(database: Database, { job, task }: Claim): Memory {
  const { connectionId } = job;
  const { account, groupId } = task;
  // The task may have a reply in hand.
  const read = <T>(work: (session: Session) => Promise<T>): Promise<T> =>
    outlastOutage(() => database.read(work));

  async function present<Data>(found: RecordRow[]): Promise<StoredRecord<Data>[]> {
    const rows = found.filter(({ deletedAt }) => deletedAt === null);
    const ids = rows.map(({ id }) => linkId(job.id, id));
    const seen = byId(await read((session) => session.findBy(JobRecord, 'id', ids)));
    return rows.map(({ id, key, json }) => ({
      key,
      data: parseExactJson(json) as Data,
      isSeen: seen.has(linkId(job.id, id)),
    }));
  }

  return {
    async recall<Value>(name: string) {
      const id = memoryId(connectionId, account, name);
      const [row] = await read((session) => session.findBy(MemoryRow, 'id', [id]));
      return row?.value as Value | undefined;
    },
    hasTask: (step, key) =>
      read(({ manager }) =>
        manager.existsBy(TaskRow, { onceId: onceId(job.id, account, step, key) }),
      ),
    failedTasksInGroup: () =>
      read(({ manager }) => manager.countBy(TaskRow, { groupId, state: 'failed' })),
    async records(kind, keys) {
      const ids = keys.map((key) => naturalId(connectionId, account, kind, key));
      return present(await read((session) => findRecords(session, 'naturalId', ids)));
    },
    async *allRecords<Data>(kind: string) {
      const source = recordsWhere('setId', setIdOf(connectionId, account, kind));
      for await (const rows of recordPages({ read }, source)) yield* await present<Data>(rows);
    },
  };
}
