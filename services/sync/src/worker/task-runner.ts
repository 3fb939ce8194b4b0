import {
  badCredentials,
  fail,
  retry,
  systemError,
  TaskEnd,
  wait,
  type NotDone,
  type Outcome,
  type Rows,
  type Task,
} from '@catraca/connector-kit';
import { clock, Database, isOutage, message, Platform } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import type { ChargedClient } from '../calls/charged-client.js';
import { Clients } from '../calls/clients.js';
import { redactFault } from '../calls/redact.js';
import { UnreadableSecret } from '../connections/vault.js';
import { settleAll } from '../hosting/attachments.js';
import { Contexts } from '../hosting/contexts.js';
import { PLAN_STEP, SWEEP_STEP } from '../jobs/add-tasks.js';
import { SCHEDULER } from '../jobs/create-job.js';
import { JobInput } from '../jobs/job.entities.js';
import { ErasedStudents } from '../records/erasure/erased-students.js';
import { passBreaker } from './breaker.js';
import type { Claim, Result } from './claim.js';
import { Collector } from './collector.js';
import { Committer } from './committer.js';
import { KEEPS_CRASHING, keepsCrashing } from './crashes.js';
import { planAccounts } from './plan-accounts.js';
import { storeOutputs } from './store-outputs.js';
import { sweep } from './sweep.js';
import { memoryFor } from './task-memory.js';
import { writeAhead } from './write-ahead.js';

const ENGINE_STEPS: Record<string, typeof sweep> = {
  [PLAN_STEP]: planAccounts,
  [SWEEP_STEP]: sweep,
};

function outcomeOf(error: unknown): NotDone {
  if (error instanceof TaskEnd) return error.outcome;
  if (error instanceof UnreadableSecret) return badCredentials(error.message).outcome;
  if (isOutage(error)) return wait(clock.now() + 1000, 'database').outcome;
  const text = `The connector failed: ${String(error)}`;
  const { syscall, path } = Object(error) as Partial<NodeJS.ErrnoException>;
  const said = syscall
    ? message('system_call_failed', text, { why: systemError(error), path })
    : message('connector_failed', text, { why: String(error) });
  return retry(said).outcome;
}

/** Takes one claimed task through its connector's step and into the database. */
@Injectable()
export class TaskRunner {
  private readonly inputs = new LRUCache<string, JobInput>({
    max: 100,
    ttl: 60_000,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (id) =>
      this.database.read(({ manager }) => manager.findOneByOrFail(JobInput, { id })),
  });

  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly clients: Clients,
    private readonly contexts: Contexts,
    private readonly committer: Committer,
    private readonly erased: ErasedStudents,
  ) {}

  async run(claim: Claim): Promise<Result> {
    const { job, task } = claim;
    const http = this.clients.open({
      id: String(task.id),
      setup: job.setup,
      account: task.account,
      priority: job.priority,
      stop: claim.stop.signal,
      lease: claim,
    });
    const collector = new Collector(
      http.secrets,
      () => ({ account: task.account, readAt: http.sentAt ?? clock.now() }),
      (outcome) =>
        writeAhead(this.database, claim, async (session, setup, locked) => {
          const { changed } = await storeOutputs(session, setup, locked, [{ task, outcome }]);
          return changed;
        }),
    );
    let isProbe = false;
    let outcome: Result['outcome'];
    try {
      if (keepsCrashing(task)) throw fail(KEEPS_CRASHING);
      isProbe = await passBreaker(this.database, claim, this.platform.settings.leaseMs);
      const given = await (ENGINE_STEPS[task.step]?.(this.database, claim) ??
        this.runStep(claim, http, collector));
      outcome = given.kind === 'done' ? collector.finish(given) : given;
    } catch (error) {
      outcome = outcomeOf(error);
    }
    if ('cause' in outcome) outcome = { ...outcome, ...redactFault(outcome, http.secrets) };

    await http.conclude(outcome);
    this.log(claim, outcome);
    const result = { claim, outcome, calls: http.calls, isProbe };
    await this.committer.commit(result);
    void http.freeSlot();
    if (outcome.kind === 'done') await settleAll(outcome.attachments);
    return result;
  }

  private async runStep(claim: Claim, http: ChargedClient, collector: Collector): Promise<Outcome> {
    const { job, task, account } = claim;
    const { setup } = job;
    const step = setup.connector.steps[task.step];
    if (!step) {
      const text = `The connector has no step "${task.step}"`;
      throw fail(message('no_such_step', text, { step: task.step }));
    }

    const context: Task = Object.assign(this.contexts.forTask(setup, http, job.id), {
      input: (await this.inputs.forceFetch(job.id)).input,
      account: Object.assign({}, account?.fields, { id: task.account }),
      job: { id: job.id, isScheduled: job.requester === SCHEDULER, createdAt: job.createdAt },
      isRepeat: task.isRepeat,
      isReopened: task.isReopened,
      memory: memoryFor(this.database, claim),
      collect: async (rows: Rows) => collector.collect(await this.erased.leaveOut(setup, rows)),
    });
    const outcome = await step(context, (task.params ?? undefined) as never);
    return outcome.kind === 'done' ? this.erased.leaveOut(setup, outcome) : outcome;
  }

  private log({ job, task }: Claim, outcome: Outcome): void {
    const { account, step } = task;
    const line = { jobId: job.id, account, traceId: job.traceId, step, outcome: outcome.kind };
    if ('cause' in outcome) this.platform.log.warn({ ...line, cause: outcome.cause }, 'task');
    else this.platform.log.debug(line, 'task');
  }
}
