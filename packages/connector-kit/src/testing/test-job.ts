import { clock, newId } from '../basics.js';
import type { Connector } from '../connector.js';
import type { Context } from '../context.js';
import {
  DEFAULT_ACCOUNT,
  TaskEnd,
  textOf,
  type Done,
  type Fault,
  type NewTask,
  type Outcome,
  type Rows,
} from '../outcome.js';
import type { StoredRecord, Task } from '../task.js';
import { idOf, streamOf, throughJson, type TestStore } from './test-store.js';

const MAX_TASKS = 20_000;

interface Queued extends NewTask {
  account: string;
  attempts?: number;
  isReopened?: boolean;
}

/** Runs tasks one at a time, and waits for nothing. An error that is not an outcome is thrown. */
export class TestJob {
  readonly id = newId();
  /** `task` is the task's label. The default account is left out. */
  readonly failures: ({ account?: string; task?: string } & Fault)[] = [];
  readonly wholeKinds: string[] = [];
  readonly rejected: { label: string; cause: string }[] = [];
  readonly counts: Record<string, number> = {};
  /** The ids of the records that a whole read no longer found. */
  readonly deleted: string[] = [];
  private readonly createdAt = clock.now();
  private readonly queue: Queued[] = [];
  private readonly keys = new Set<string>();
  private readonly failed: Queued[] = [];
  private readonly wholeReads: { task: Queued; kind: string; confirm?: NewTask }[] = [];

  constructor(
    private readonly connector: Connector,
    private readonly store: TestStore,
    private readonly contextOf: (job: string) => Context,
    private readonly input: unknown,
  ) {}

  /** Whether nothing has failed or been rejected. */
  get isComplete(): boolean {
    return this.failed.length + this.rejected.length === 0;
  }

  /** Runs these tasks and all that follow. It deletes records only if the job is complete. */
  async run(tasks: NewTask[]): Promise<this> {
    this.add(tasks, { step: '', account: DEFAULT_ACCOUNT });
    await this.drain();
    for (const { task, kind, confirm } of [...this.wholeReads]) {
      if (confirm && this.gone(task, kind).length > 0) this.add([confirm], task);
    }
    await this.drain();
    for (const id of this.wholeReads.flatMap(({ task, kind }) => this.gone(task, kind))) {
      if (this.store.records.delete(id)) this.deleted.push(id);
    }
    return this;
  }

  /** Gives the failed tasks new attempts, as `POST /jobs/:id/retry` does. */
  retry(): Promise<this> {
    this.failures.length = 0;
    for (const task of this.failed.splice(0)) {
      this.queue.push({ ...task, attempts: 0, isReopened: true });
    }
    return this.run([]);
  }

  private gone({ account }: Queued, kind: string): string[] {
    if (!this.isComplete) return [];
    const unseen = this.store.find(kind, account).filter(({ jobs }) => !jobs.has(this.id));
    return unseen.map(({ key }) => idOf(account, kind, key));
  }

  private add(tasks: NewTask[], { account, group }: Queued): void {
    for (const task of throughJson(tasks).map((it) => ({ account, group, ...it }))) {
      const key = idOf(task.account, task.step, task.key ?? newId());
      if (!this.keys.has(key)) this.queue.push(task);
      this.keys.add(key);
    }
  }

  private async drain(): Promise<void> {
    for (let count = 0; this.queue.length > 0; count += 1) {
      if (count > MAX_TASKS) throw new Error('The job does not end');
      const index = this.queue.findIndex(({ afterGroup }) => !afterGroup);
      await this.runTask(this.queue.splice(Math.max(0, index), 1)[0] as Queued);
    }
  }

  private async runTask(task: Queued): Promise<void> {
    const collected: Rows[] = [];
    const step = this.connector.steps[task.step];
    if (!step) throw new Error(`The connector has no step "${task.step}"`);
    let outcome: Outcome;
    try {
      outcome = await step(this.given(task, collected), task.params as never);
    } catch (error) {
      if (!(error instanceof TaskEnd)) throw error;
      outcome = error.outcome;
    }
    const attempts = (task.attempts ?? 0) + 1;
    if (outcome.kind === 'done') [...collected, outcome].forEach((it) => this.commit(task, it));
    else if (!('cause' in outcome)) this.queue.push(task);
    else if (outcome.kind === 'retry' && attempts < this.connector.retry.attempts) {
      this.queue.push({ ...task, attempts });
    } else {
      const { cause, explanation } = outcome;
      const account = task.account === DEFAULT_ACCOUNT ? undefined : task.account;
      this.failures.push({ account, task: task.label && textOf(task.label), cause, explanation });
      this.failed.push(task);
    }
  }

  private commit(task: Queued, result: Omit<Done, 'kind'>): void {
    const { next = [], rejected = [], wholeKinds = [], counts = {}, confirm } = result;
    this.store.save(result, task.account, this.id);
    for (const { kind, key } of result.gone ?? []) {
      const id = idOf(task.account, kind, key);
      const isUnseen = this.store.records.get(id)?.jobs.has(this.id) === false;
      if (isUnseen && this.store.records.delete(id)) this.deleted.push(id);
    }
    this.add(next, task);
    this.rejected.push(
      ...rejected.map(({ label, cause }) => ({ label: textOf(label), cause: textOf(cause) })),
    );
    this.wholeKinds.push(...wholeKinds);
    this.wholeReads.push(...wholeKinds.map((kind) => ({ task, kind, confirm })));
    for (const [name, count] of Object.entries(counts)) {
      this.counts[name] = (this.counts[name] ?? 0) + count;
    }
  }

  private given(
    { account, group, attempts = 0, isReopened = false }: Queued,
    collected: Rows[],
  ): Task {
    const { id, store, createdAt } = this;
    const all = (kind: string): StoredRecord<never>[] =>
      store
        .find<never>(kind, account)
        .map(({ key, data, jobs }) => ({ key, data, isSeen: jobs.has(id) }));
    const failed = this.failed.filter((it) => it.account === account && it.group === group);
    return {
      ...this.contextOf(id),
      input: this.input,
      account: store.accounts.get(account) ?? { id: account },
      job: { id, createdAt, isScheduled: false },
      isRepeat: attempts > 0 || isReopened,
      isReopened,
      collect: (rows) => Promise.resolve(void collected.push(rows)),
      memory: {
        recall: (name) =>
          Promise.resolve(throughJson(store.memories.get(idOf(account, name)) as never)),
        hasTask: (step, key) => Promise.resolve(this.keys.has(idOf(account, step, key))),
        failedTasksInGroup: () => Promise.resolve(failed.length),
        records: (kind, keys) => Promise.resolve(all(kind).filter(({ key }) => keys.includes(key))),
        allRecords: (kind) => streamOf(all(kind)),
      },
    };
  }
}
