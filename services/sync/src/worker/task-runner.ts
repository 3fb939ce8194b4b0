import { Limiter } from '@catraca/limiter';
import { clock, Database, isOutage, Platform } from '@catraca/platform';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { UnreadableSecret } from '../connections/vault.js';
import { fail, TaskEnd, type Outcome, type Rows, type Setback } from '../connectors/outcome.js';
import type { Login } from '../connectors/provider-client.js';
import { PLAN_STEP, SWEEP_STEP } from '../jobs/add-tasks.js';
import { SCHEDULER } from '../jobs/create-job.js';
import { JobInput } from '../jobs/job.entities.js';
import { Quotas } from '../limits/quotas.js';
import { passBreaker } from './breaker.js';
import { ChargedClient, type Outside } from './charged-client.js';
import type { Claim, Result } from './claim.js';
import { Collector } from './collector.js';
import { Committer } from './committer.js';
import { Logins } from './logins.js';
import { planAccounts } from './plan-accounts.js';
import { redact, tidyExplanation } from './redact.js';
import { Agents } from './send-request.js';
import { storeHarvests } from './store-harvests.js';
import { isKiller, KILLER_CAUSE } from './suspects.js';
import { sweep } from './sweep.js';
import { memoryFor } from './task-memory.js';
import { writeAhead } from './write-ahead.js';

const ENGINE_STEPS: Record<string, typeof sweep> = {
  [PLAN_STEP]: planAccounts,
  [SWEEP_STEP]: sweep,
};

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
    const secrets: unknown[] = [http.sentSecrets];
    const collector = this.collectorFor(claim, http);
    let isProbe = false;
    let outcome: Result['outcome'];
    try {
      if (isKiller(claim.task)) throw fail(KILLER_CAUSE);
      isProbe = await passBreaker(this.database, claim, this.platform.settings.leaseMs);
      const given = await (ENGINE_STEPS[claim.task.step]?.(this.database, claim) ??
        this.runStep(claim, http, collector, secrets));
      outcome = given.kind === 'done' ? collector.finish(given) : given;
    } catch (error) {
      outcome = setbackFor(error);
    }
    if ('cause' in outcome) {
      const explanation = tidyExplanation(outcome.explanation, secrets);
      outcome = { ...outcome, cause: redact(outcome.cause, secrets), explanation };
    }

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

  private collectorFor(claim: Claim, http: ChargedClient): Collector {
    const { task } = claim;
    return new Collector(
      () => ({ account: task.account, readAt: http.sentAt ?? clock.now() }),
      (outcome) =>
        writeAhead(this.database, claim, async (session, profile, job) => {
          const { changed } = await storeHarvests(session, profile, job, [{ task, outcome }]);
          return changed;
        }),
    );
  }

  /** Adds to `secrets` whatever the step is given that must not be shown. */
  private async runStep(
    claim: Claim,
    http: ChargedClient,
    collector: Collector,
    secrets: unknown[],
  ): Promise<Outcome> {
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
    const context = {
      collect: (rows: Rows) => collector.collect(rows),
      settings: profile.connection.settings,
      secrets: sealed.secrets,
      input: (await this.inputs.forceFetch(job.id)).input,
      account: { ...account?.fields, id: task.account },
      job: { id: job.id, isScheduled: job.requester === SCHEDULER, createdAt: job.createdAt },
      isRepeat: task.isRepeat,
      isReopened: task.isReopened,
      http,
      limit: profile.budget.shared,
      timeoutMs: profile.call.timeoutMs,
      login,
      memory: memoryFor(this.database, claim),
    };
    return step(context, (task.params ?? undefined) as never);
  }

  private log({ job, task }: Claim, outcome: Outcome): void {
    const { account, step } = task;
    const line = { jobId: job.id, account, traceId: job.traceId, step, outcome: outcome.kind };
    if ('cause' in outcome) this.platform.log.warn({ ...line, cause: outcome.cause }, 'task');
    else this.platform.log.debug(line, 'task');
  }
}
