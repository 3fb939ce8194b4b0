import { Limiter } from '@catraca/limiter';
import { clock, Database, isOutage, Platform } from '@catraca/platform';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { UnreadableSecret } from '../connections/vault.js';
import { fail, TaskEnd, type Outcome, type Rows, type Setback } from '../connectors/outcome.js';
import type { Login } from '../connectors/provider-client.js';
import { PLAN_STEP } from '../jobs/add-tasks.js';
import { SCHEDULER } from '../jobs/create-job.js';
import { JobInput } from '../jobs/job.entities.js';
import { Quotas } from '../limits/quotas.js';
import { prepareRecords } from '../records/prepare-records.js';
import { passBreaker } from './breaker.js';
import { ChargedClient, type Outside } from './charged-client.js';
import type { Claim, Result } from './claim.js';
import { Committer } from './committer.js';
import { Logins } from './logins.js';
import { planAccounts } from './plan-accounts.js';
import { redact } from './redact.js';
import { Agents } from './send-request.js';
import { memoryFor } from './task-memory.js';

function setbackFor(error: unknown): Setback {
  if (error instanceof TaskEnd) return error.outcome;
  if (error instanceof UnreadableSecret) return { kind: 'bad-credentials', cause: error.message };
  if (isOutage(error))
    return { kind: 'wait', until: clock.now() + 1000, reason: 'database', scope: 'task' };
  return { kind: 'retry', cause: `The connector failed: ${String(error)}` };
}

/** Takes one claimed task through its connector's step and into the database. */
@Injectable()
export class TaskRunner implements OnApplicationShutdown {
  private readonly outside: Outside;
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
    private readonly logins: Logins,
    private readonly committer: Committer,
    limiter: Limiter,
    quotas: Quotas,
  ) {
    this.outside = {
      limiter,
      agents: new Agents(),
      detours: new LRUCache({ max: 10_000 }),
      onPermit: ({ job }, waitedMs) =>
        quotas.waits.observe({ connector: job.profile.connector.name }, waitedMs / 1000),
    };
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.outside.limiter.close(), this.outside.agents.destroy()]);
  }

  async run(claim: Claim): Promise<Result> {
    const http = new ChargedClient(this.outside, claim);
    const secrets: unknown[] = [];
    let isProbe = false;
    let outcome: Result['outcome'];
    try {
      const isPlan = claim.task.step === PLAN_STEP;
      isProbe = await passBreaker(this.database, claim, this.platform.settings.leaseMs);
      const given = await (isPlan
        ? planAccounts(this.database, claim)
        : this.runStep(claim, http, secrets));
      outcome = given.kind === 'done' ? prepareRecords(given, claim.task.account) : given;
    } catch (error) {
      outcome = setbackFor(error);
    }
    if ('cause' in outcome) outcome = { ...outcome, cause: redact(outcome.cause, secrets) };

    await http.conclude(outcome);
    this.log(claim, outcome);
    const result = { claim, outcome, calls: http.calls, isProbe };
    await this.committer.commit(result);
    void http.freeSlot();
    if (outcome.kind === 'done') {
      for (const attachment of outcome.attachments ?? []) await attachment.settle();
    }
    return result;
  }

  /** Adds to `secrets` whatever the step is given that must not be shown. */
  private async runStep(claim: Claim, http: ChargedClient, secrets: unknown[]): Promise<Outcome> {
    const { job, task, account } = claim;
    const { profile } = job;
    const step = profile.connector.steps[task.step];
    if (!step) throw fail(`The connector has no step "${task.step}"`);

    const sealed = profile.unseal();
    secrets.push(sealed.secrets);
    const sharedLogin = this.logins.forTask(profile.budget.credentialId);
    const login: Login = async (recipe, options) => {
      // The login may need the very slot that this task holds.
      void http.freeSlot();
      const value = await sharedLogin(recipe, options);
      secrets.push(value);
      return value;
    };
    const collected: Rows[] = [];
    const context = {
      collect: (rows: Rows) => Promise.resolve(void collected.push(rows)),
      settings: profile.connection.settings,
      secrets: sealed.secrets,
      input: (await this.inputs.forceFetch(job.id)).input,
      account: { ...account?.fields, id: task.account },
      job: { id: job.id, isScheduled: job.requester === SCHEDULER, createdAt: job.createdAt },
      http,
      limit: profile.budget.shared,
      timeoutMs: profile.call.timeoutMs,
      login,
      memory: memoryFor(this.database, claim),
    };
    const outcome = await step(context, (task.params ?? undefined) as never);
    if (outcome.kind !== 'done') return outcome;
    const all = [...collected, outcome];
    return {
      ...outcome,
      records: all.flatMap((it) => it.records ?? []),
      next: all.flatMap((it) => it.next ?? []),
      rejected: all.flatMap((it) => it.rejected ?? []),
    };
  }

  private log({ job, task }: Claim, outcome: Outcome): void {
    const { account, step } = task;
    const line = { jobId: job.id, account, traceId: job.traceId, step, outcome: outcome.kind };
    if ('cause' in outcome) this.platform.log.warn({ ...line, cause: outcome.cause }, 'task');
    else this.platform.log.debug(line, 'task');
  }
}
