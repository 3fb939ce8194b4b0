import type { TaskState } from '@catraca/connector-kit';
import type { Message } from '@catraca/platform';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

const ENDINGS = ['completed', 'completed_with_failures', 'failed', 'cancelled'] as const;
/** `waiting` is not stored: it follows from the job's tasks. */
export const STORED_STATUSES = ['queued', 'running', 'paused', ...ENDINGS] as const;
/** An SQL list. */
export const UNFINISHED = "('queued', 'running', 'paused')";

/** Wakes this process's worker. */
export const WORK_CHANNEL = 'work';

export interface Tally {
  /** Tasks that have yet to end, and how many of them are held. The engine's own are included. */
  open: number;
  held: number;
  /** The connector's tasks. `expected` counts those that are foreseen too. */
  total: number;
  expected: number;
  done: number;
  failed: number;
  created: number;
  updated: number;
  unchanged: number;
  rejected: number;
  /** Records that it marked as deleted, and those that a person has yet to confirm. Absent if none. */
  deleted?: number;
  heldDeletions?: number;
  counts: Record<string, number>;
  /** The open tasks of each step. `leadsOn` says whether it has led to others, once it has run. */
  steps?: Record<string, { open: number; leadsOn?: boolean }>;
  /** Whether `expected` takes in all that the open tasks will lead to. */
  isForeseen?: boolean;
}

/** The start of one field of a job's input. `count` is the length of a list. */
export interface AskedField {
  field: string;
  values: string[];
  count: number;
}

@Entity('jobs')
export class Job {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connectionId!: string;
  @Column('varchar') connection!: string;
  @Column('varchar', { nullable: true }) project!: string | null;
  @Column('varchar') requester!: string;
  /** Null for a job from release 0.2.0 or an earlier one. */
  @Column('simple-json', { nullable: true }) asked!: AskedField[] | null;
  @Column('varchar') traceId!: string;
  /** The `traceparent` of its events. A job from release 0.1.0 has none. */
  @Column('varchar', { nullable: true }) trace!: string | null;
  /** Of the unfinished jobs with one queue, only the oldest runs. */
  @Column('varchar', { nullable: true }) queue!: string | null;
  @Column('int') priority!: number;
  @Column('bigint', { nullable: true }) windowEndsAt!: number | null;
  @Column('varchar') status!: (typeof STORED_STATUSES)[number];
  @Column('varchar') stage!: string;
  @Column('simple-json') tally!: Tally;
  /** No task of the job is claimed before `waitUntil`. */
  @Column('varchar', { nullable: true }) waitReason!: string | null;
  @Column('bigint') waitUntil!: number;
  @Column('bigint') createdAt!: number;
  @Column('bigint', { nullable: true }) startedAt!: number | null;
  @Column('bigint', { nullable: true }) finishedAt!: number | null;
  @Column('bigint', { nullable: true }) pruneAt!: number | null;
  @Column('bigint') eventTime!: number;
  /** Rises with each `JobChanged`, not with progress. */
  @VersionColumn() version!: number;
}

/** Apart from the job, whose row is rewritten at every commit. */
@Entity('job_inputs')
export class JobInput {
  @PrimaryColumn('varchar') id!: string;
  @Column('simple-json') input!: unknown;
}

@Entity('tasks')
export class TaskRow {
  @PrimaryColumn('bigint') id!: number;
  @Column('varchar') jobId!: string;
  @Column('varchar') account!: string;
  @Column('varchar') step!: string;
  @Column('simple-json', { nullable: true }) params!: unknown;
  @Column('varchar', { nullable: true }) label!: string | null;
  /** The label with its code and parameters, if it was given as a message. */
  @Column('simple-json', { nullable: true }) labelSaid!: Message | null;
  @Column('varchar', { nullable: true }) onceId!: string | null;
  @Column('varchar') groupId!: string;
  @Column('boolean') afterGroup!: boolean;
  /** Its place in its account's work. Claiming by turn takes the accounts in rotation. */
  @Column('bigint') turn!: number;
  @Column('varchar') state!: TaskState;
  @Column('bigint') dueAt!: number;
  @Column('int') attempts!: number;
  @Column('int') throttles!: number;
  /** Why it is delayed, or why it failed. */
  @Column('text', { nullable: true }) cause!: string | null;
  /** The message in `cause`, with its code and parameters. */
  @Column('simple-json', { nullable: true }) said!: Message | null;
  /** The provider's own words about that. They may hold personal data, so they are never logged. */
  @Column('text', { nullable: true }) explanation!: string | null;
  /** How many workers in a row have died while they held it. */
  @Column('int') workersLost!: number;
  /** Both are explained on `Task`. */
  @Column('boolean') isRepeat!: boolean;
  @Column('boolean') isReopened!: boolean;
  /** Each claim and commit raises it, and only the latest claim may commit. */
  @VersionColumn() version!: number;
}
