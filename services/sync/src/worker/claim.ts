import type { Fault, NotDone } from '@catraca/connector-kit';
import type { AccountRow } from '../connections/connection.entities.js';
import type { Setup } from '../connections/setups.js';
import type { Job, TaskRow } from '../jobs/job.entities.js';
import type { PreparedDone } from '../records/prepare-records.js';

export const ACTIVE_JOB_COLUMNS = [
  'id',
  'connectionId',
  'requester',
  'traceId',
  'priority',
  'createdAt',
] as const;

/** A job whose tasks may run now. */
export type ActiveJob = Pick<Job, (typeof ACTIVE_JOB_COLUMNS)[number]> & { setup: Setup };

/** A task that this worker has leased. */
export interface Claim {
  task: TaskRow;
  job: ActiveJob;
  /** Its account, unless that was removed meanwhile or the task is about no account. */
  account: AccountRow | undefined;
  leaseEndsAt: number;
  /** Aborts when the task should make no further call. One in flight goes on. */
  stop: AbortController;
}

/** The end of a sweep that found too many records gone. */
export interface HeldDeletions extends Fault {
  kind: 'fail';
  heldDeletions: number;
}

export interface Result {
  claim: Claim;
  outcome: PreparedDone | NotDone | HeldDeletions;
  calls: number;
  /** Whether it was the one task let through its account's open breaker. */
  isProbe: boolean;
}
