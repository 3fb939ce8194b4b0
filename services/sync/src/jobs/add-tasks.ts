import { naturalId, textOf, type NewTask, type TaskState } from '@catraca/connector-kit';
import { clock, message, type Session } from '@catraca/platform';
import { TaskRow, type Job } from './job.entities.js';
import { countOpen, noteStep } from './open-tasks.js';

export const MAX_LABEL_LENGTH = 255;

/** The engine's own steps: one starts the accounts, and one marks deletions. */
export const PLAN_STEP = '@plan';
export const SWEEP_STEP = '@sweep';

export interface Sweep {
  kind: string;
  confirm?: NewTask;
  /** A person has said that the records are gone, however many. */
  isConfirmed?: boolean;
}

export const sweepTask = (params: Sweep): NewTask => ({
  step: SWEEP_STEP,
  params,
  key: `${params.confirm ? 'first' : 'last'} ${params.kind}`,
  label: message('task_deletions', `deletions of ${params.kind}`, { kind: params.kind }),
  afterGroup: true,
});

/** The engine's steps are left out of a job's progress. */
export const isConnectorStep = (step: string): boolean => step !== PLAN_STEP && step !== SWEEP_STEP;

export type Parent = Pick<TaskRow, 'account' | 'groupId' | 'turn'>;
export type UnsavedTask = Omit<TaskRow, 'id'>;

export const onceId = (jobId: string, account: string, step: string, key: string): string =>
  naturalId(jobId, account, step, key);

/** Starts the id of each of an account's groups, so that its tasks are one range of an index. */
export const groupsOf = (jobId: string, account: string): string => naturalId(jobId, account);

function firstState({ afterGroup, notBefore = 0 }: NewTask): TaskState {
  if (afterGroup) return 'held';
  return notBefore > clock.now() ? 'delayed' : 'ready';
}

export function followUps(jobId: string, parent: Parent, tasks: NewTask[]): UnsavedTask[] {
  const turns = new Map<string, number>();
  return tasks.map((task) => {
    const { step, key, group, label, account = parent.account } = task;
    const turn = (turns.get(account) ?? parent.turn) + 1;
    turns.set(account, turn);
    const staysInGroup = group === undefined && task.account === undefined;
    const state = firstState(task);
    return {
      jobId,
      account,
      step,
      params: task.params ?? null,
      label: label ? textOf(label).slice(0, MAX_LABEL_LENGTH).toWellFormed() : null,
      labelSaid: typeof label === 'object' && label.text.length <= MAX_LABEL_LENGTH ? label : null,
      onceId: key === undefined ? null : onceId(jobId, account, step, key),
      groupId: staysInGroup
        ? parent.groupId
        : groupsOf(jobId, account) + (group ? naturalId(group) : ''),
      afterGroup: task.afterGroup ?? false,
      turn,
      state,
      dueAt: Math.ceil(task.notBefore ?? 0),
      attempts: 0,
      throttles: 0,
      cause: state === 'delayed' ? 'scheduled' : null,
      said: null,
      explanation: null,
      workersLost: 0,
      isRepeat: false,
      isReopened: false,
      version: 1,
    };
  });
}

/** Inserts the tasks that the job has not made before, and counts them in its tally. */
export async function addTasks(session: Session, job: Job, tasks: UnsavedTask[]): Promise<void> {
  const onceIds = tasks.flatMap((task) => task.onceId ?? []);
  const made = await session.findBy(TaskRow, 'onceId', onceIds, ['onceId']);
  const taken = new Set(made.map((task) => task.onceId));
  const fresh = tasks.filter(({ onceId: id }) => id === null || (!taken.has(id) && taken.add(id)));
  await session.insert(TaskRow, fresh);

  const { tally } = job;
  for (const { state, step } of fresh) {
    if (state === 'rejected') {
      tally.rejected += 1;
      continue;
    }
    countOpen(tally, [{ step }], 1);
    // It seldom finds anything to read again, and its first run may be the job's last task.
    if (step === SWEEP_STEP) noteStep(tally, step, false);
    if (state === 'held') tally.held += 1;
    if (isConnectorStep(step)) tally.total += 1;
  }
}
