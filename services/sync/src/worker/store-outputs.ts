import { naturalId, textOf, type NewTask } from '@catraca/connector-kit';
import { byId, idsOf, toMessage, type Session } from '@catraca/platform';
import { addAccounts, removeAccounts } from '../connections/accounts.js';
import { memoryId, MemoryRow } from '../connections/connection.entities.js';
import type { Setup } from '../connections/setups.js';
import { storeAll } from '../hosting/attachments.js';
import {
  addTasks,
  followUps,
  isConnectorStep,
  sweepTask,
  type Sweep,
  type UnsavedTask,
} from '../jobs/add-tasks.js';
import type { Job, TaskRow } from '../jobs/job.entities.js';
import { foresee, noteStep } from '../jobs/open-tasks.js';
import { markDeleted, unseenIn, type LastRead } from '../records/gone-records.js';
import type { KeyConflicts, Seen } from '../records/link-records.js';
import { sharedKey, type PreparedDone } from '../records/prepare-records.js';
import { RecordRow, setIdOf } from '../records/record.entities.js';
import { storeRecords } from '../records/store-records.js';

const EARLIER_ROWS_LOOKED_AT = 1000;

/** A task that is done, or a part of one, with what it gives to store. */
interface TaskOutput {
  task: TaskRow;
  outcome: PreparedDone;
}

/** The records of one account and kind, whose list a task has read to its end. */
type WholeSet = Pick<Sweep, 'kind' | 'confirm'> & { task: TaskRow; setId: string };

function newTasks(
  { task, outcome }: TaskOutput,
  { doubtful, shared }: KeyConflicts,
): UnsavedTask[] {
  const { records, list, next = [], rejected } = outcome;
  const after = (tasks: NewTask[]): UnsavedTask[] => followUps(task.jobId, task, tasks);

  const unusable = [...rejected, ...records.filter((it) => shared.has(it)).map(sharedKey)];
  const rejections = unusable.flatMap(({ label, cause }) => {
    const said = toMessage(cause);
    // The key keeps an item that two pages both hold from being listed twice.
    const rows = after([{ step: '@rejected', label, key: textOf(label) }]);
    return rows.map((row) => ({ ...row, state: 'rejected' as const, cause: said.text, said }));
  });
  const recheck = list?.recheck && records.some((it) => doubtful.has(it)) ? [list.recheck] : [];
  return [
    ...after(next),
    // Held like an `afterGroup` task, but not run again when the job is retried.
    ...after(recheck).map((row) => ({ ...row, state: 'held' as const })),
    ...rejections,
  ];
}

function wholeSets(job: Job, outputs: TaskOutput[]): WholeSet[] {
  return outputs.flatMap(({ task, outcome: { wholeKinds = [], confirm } }) =>
    wholeKinds.map((kind) => {
      const setId = setIdOf(job.connectionId, task.account, kind);
      return { task, kind, confirm, setId };
    }),
  );
}

/**
 * Sweeps the sets that hold a record which was unseen and has not just been seen, or all if that is
 * unknown. This spares most small accounts a sweep, which would cost as much as reading them.
 */
function newSweeps(sets: WholeSet[], unseen: LastRead[] | undefined, seen: Seen[]): UnsavedTask[] {
  const seenIds = new Set(idsOf(seen));
  const needed =
    unseen && new Set(unseen.flatMap(({ id, setId }) => (seenIds.has(id) ? [] : setId)));
  return sets
    .filter(({ setId }) => needed?.has(setId) ?? true)
    .flatMap(({ task, kind, confirm }) =>
      followUps(task.jobId, task, [sweepTask({ kind, confirm })]),
    );
}

async function markGone(session: Session, job: Job, outputs: TaskOutput[]): Promise<number> {
  const naturalIds = outputs.flatMap(({ task, outcome: { gone = [] } }) =>
    gone.map(({ kind, key }) => naturalId(job.connectionId, task.account, kind, key)),
  );
  if (naturalIds.length === 0) return 0;
  const rows = await session.findBy(RecordRow, 'naturalId', naturalIds, ['id']);
  return markDeleted(session, job, idsOf(rows));
}

/** Returns how many records changed, and the tasks that were asked for. The caller saves the job. */
export async function storeOutputs(
  session: Session,
  setup: Setup,
  job: Job,
  outputs: TaskOutput[],
): Promise<{ changed: number; added: UnsavedTask[] }> {
  const { connectionId, tally } = job;
  const pages = outputs.map(({ outcome }) => outcome.records);
  const memories = outputs.flatMap(({ task, outcome }) =>
    Object.entries(outcome.remember ?? {}).map(([name, value]) => ({
      id: memoryId(connectionId, task.account, name),
      connectionId,
      value,
    })),
  );
  const accounts = outputs.flatMap(({ outcome }) => outcome.accounts ?? []);
  const removed = outputs.flatMap(({ outcome }) => outcome.removedAccounts ?? []);
  const sets = setup.connection.trackDeletions ? wholeSets(job, outputs) : [];
  const setIds = sets.map(({ setId }) => setId);
  const [unseen, { changed, seen, ...conflicts }] = await Promise.all([
    unseenIn(session, job, setIds, pages.flat().length + EARLIER_ROWS_LOOKED_AT),
    storeRecords(session, setup, job, pages),
    session.upsert(MemoryRow, [...byId(memories).values()]),
    addAccounts(session, connectionId, accounts),
    removeAccounts(session, connectionId, removed),
  ]);
  const deleted = await markGone(session, job, outputs);
  const added = [
    ...outputs.flatMap((output) => newTasks(output, conflicts)),
    ...newSweeps(sets, unseen, seen),
  ];
  await addTasks(session, job, added);

  for (const { task, outcome } of outputs) {
    const { next = [], moreTasks } = outcome;
    const isOwn = isConnectorStep(task.step);
    noteStep(tally, task.step, isOwn && next.length > 0);
    // The engine's plan knows how many accounts are left, but not what they hold.
    if (moreTasks !== undefined) foresee(tally, isOwn ? next : [], moreTasks);
    if (outcome.attachments) await storeAll(session, outcome.attachments);
    job.stage = outcome.stage ?? job.stage;
    for (const [name, count] of Object.entries(outcome.counts ?? {})) {
      tally.counts[name] = (tally.counts[name] ?? 0) + count;
    }
  }
  return { changed: changed + deleted, added };
}
