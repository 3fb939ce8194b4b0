import { DEFAULT_ACCOUNT, naturalId, type NewTask } from '@catraca/connector-kit';
import {
  clock,
  newId,
  newTrace,
  parseInput,
  traceIdOf,
  type ConnectionScope,
  type Session,
  type Trace,
} from '@catraca/platform';
import {
  linkProject,
  projectFieldsOf,
  refuseUnlinkedProject,
} from '../connections/project-links.js';
import { refuseUnknownConnector, type Setup } from '../connections/setups.js';
import { UnreadableSecret } from '../connections/vault.js';
import { addTasks, followUps, groupsOf, PLAN_STEP } from './add-tasks.js';
import { askedIn } from './asked.js';
import { Job, JobInput, TaskRow, WORK_CHANNEL } from './job.entities.js';
import { saveAndAnnounce } from './save-job.js';

/** The requester of scheduled jobs. */
export const SCHEDULER = 'schedule';
const WINDOW_PRIORITY = 10;

export interface Window {
  endsAt: number;
  /** The last account starts by then. */
  spreadUntil: number;
}

export interface JobOrder extends ConnectionScope {
  input: unknown;
  requester: string;
  trace?: Trace;
  window?: Window;
}

const NO_TASKS = {
  open: 0,
  held: 0,
  total: 0,
  expected: 0,
  done: 0,
  failed: 0,
  rejected: 0,
  heldDeletions: 0,
  steps: undefined,
  isForeseen: false,
};

function discovers(setup: Setup, input: unknown): boolean {
  const { connection, connector } = setup;
  if (!connector.steps.discover) return false;
  if (!connection.hasGivenAccounts) return true;
  try {
    const { settings } = connection;
    return connector.rediscovers?.({ settings, secrets: setup.unseal().secrets }, input) ?? false;
  } catch (error) {
    // The step then pauses the connection, and runs once the secrets have been replaced.
    if (error instanceof UnreadableSecret) return true;
    throw error;
  }
}

function addFirstTasks(
  session: Session,
  setup: Setup,
  job: Job,
  input: unknown,
  spreadUntil = 0,
): Promise<void> {
  const plan: NewTask = { step: PLAN_STEP, params: { spreadUntil } };
  const tasks = discovers(setup, input)
    ? [{ step: 'discover' }, { ...plan, afterGroup: true }]
    : [plan];
  const root = { account: DEFAULT_ACCOUNT, groupId: groupsOf(job.id, DEFAULT_ACCOUNT), turn: 0 };
  return addTasks(session, job, followUps(job.id, root, tasks));
}

/** The caller has locked the connection. It takes the same time for any number of accounts. */
export async function createJob(
  session: Session,
  setup: Setup,
  { requester, trace = newTrace(), window, ...order }: JobOrder,
): Promise<Job> {
  const { connection, connector } = setup;
  refuseUnknownConnector(setup);
  const input = parseInput(connector.input, order.input ?? {}, 'input');
  for (const field of projectFieldsOf(connector)) {
    const named = (input as Record<string, unknown>)[field];
    if (typeof named !== 'string') continue;
    await refuseUnlinkedProject(session, order, named);
    await linkProject(session, named, connection.id);
  }
  const { project } = input as { project?: string };
  const queueName = connector.queueName?.(input);
  const now = clock.now();
  const job: Job = {
    id: newId(),
    connectionId: connection.id,
    connection: connection.name,
    project: project ?? null,
    requester,
    asked: askedIn(input),
    traceId: traceIdOf(trace),
    trace,
    queue: queueName === undefined ? null : naturalId(connection.id, queueName),
    priority: connector.priority?.(input) ?? (window ? WINDOW_PRIORITY : 0),
    windowEndsAt: window?.endsAt ?? null,
    status: 'queued',
    stage: 'starting',
    tally: { ...NO_TASKS, created: 0, updated: 0, unchanged: 0, counts: {} },
    waitReason: null,
    waitUntil: 0,
    createdAt: now,
    startedAt: null,
    finishedAt: null,
    pruneAt: null,
    eventTime: 0,
    version: 0,
  };
  await session.insert(Job, [job]);
  await session.insert(JobInput, [{ id: job.id, input }]);
  await addFirstTasks(session, setup, job, input, window?.spreadUntil);
  await saveAndAnnounce(session, job, connection);
  session.notifications.add(WORK_CHANNEL);
  return job;
}

/**
 * Replaces a job's tasks with its first ones, under the connection's lock. What it stored is kept, and
 * replies that are on their way find no task to commit to. The caller saves the job.
 */
export async function restartJob(session: Session, setup: Setup, job: Job): Promise<void> {
  await session.run(`DELETE FROM ${session.table(TaskRow)} WHERE jobId = ?`, [job.id]);
  job.tally = { ...job.tally, ...NO_TASKS, counts: {} };
  job.startedAt = Math.max(clock.now(), setup.connection.sourceChangedAt);
  const [given] = await session.findBy(JobInput, 'id', [job.id]);
  await addFirstTasks(session, setup, job, given?.input);
}
