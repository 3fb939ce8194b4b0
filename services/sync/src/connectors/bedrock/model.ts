import { Database, outlastOutage, Platform, pruneLoop, type Loop } from '@catraca/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { v7 as uuid } from 'uuid';
import { neverConnected } from '../../worker/send-request.js';
import { fail, wait } from '../outcome.js';
import { prepareCall, type Conversation } from './converse.js';
import { tokenCapOf, type BedrockTask } from './settings.js';
import { admit, nothingSpent, Spending } from './spending.js';
import { allowanceUnder, mostInputTokens, quotaTokens, usageOf, type Usage } from './tokens.js';
import { isThrottle, judge, type Verdict } from './verdict.js';

/** Over a minute, so that a call short of tokens is in the queue, in its turn, when some are refunded. */
export const LONGEST_SLEEP_MS = 90_000;

const FREE: Usage = { input: 0, output: 0 };
const HOLD_RECHECK_MS = 500;
/** Well past the 90 days in which a job can be retried. */
const KEEP_SPENDING_MS = 365 * 86_400_000;

/** Calls the model within a connection's token limits and a job's spending cap. */
@Injectable()
export class Model implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly pruning: Loop;

  constructor(
    platform: Platform,
    private readonly database: Database,
  ) {
    const retention = { entity: Spending, column: 'updatedAt' as const, keepMs: KEEP_SPENDING_MS };
    this.pruning = pruneLoop(platform, database, retention);
  }

  onApplicationBootstrap(): void {
    this.pruning.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.pruning.stop();
  }

  async spending({ job }: BedrockTask): Promise<Spending> {
    const [row] = await outlastOutage(() =>
      this.database.read((session) => session.findBy(Spending, 'id', [job.id])),
    );
    return row ?? nothingSpent(job.id);
  }

  /** Makes one call, or none if the input can never fit the limits. */
  async generate(task: BedrockTask, prompt: Conversation): Promise<Verdict & { usage: Usage }> {
    const { burndown } = task.settings;
    const { maxInput, maxOutput } = allowanceUnder(task.limit, task.settings);
    const most = { input: mostInputTokens(prompt), output: maxOutput };
    if (most.input > maxInput) return { kind: 'too-long', usage: FREE };

    const send = await prepareCall(task, { ...prompt, inferenceConfig: { maxTokens: maxOutput } });
    const hold = await this.hold(task, most.input + most.output);
    let usage: Usage | undefined = FREE;
    try {
      const charge = { cost: { tokens: quotaTokens(most, burndown) } };
      const { answer } = await task.http.call(charge, async (deadline) => {
        const answer = await send(deadline).catch((error: unknown) => {
          usage = neverConnected(error) ? FREE : undefined;
          throw error;
        });
        usage = usageOf(answer);
        const status = 'status' in answer && isThrottle(answer) ? 429 : undefined;
        return { answer, status, cost: { tokens: quotaTokens(usage ?? most, burndown) } };
      });
      return { ...judge(answer), usage: usage ?? FREE };
    } finally {
      await this.settle(task, hold, usage);
    }
  }

  private async hold(task: BedrockTask, tokens: number): Promise<string> {
    const id = uuid();
    const cap = tokenCapOf(task);
    const awaitedUntil = Date.now() + LONGEST_SLEEP_MS + task.timeoutMs;
    const admission = await this.change(task, (spending) => {
      const decided = admit(spending, tokens, cap, Date.now());
      if (decided === 'go') spending.holds[id] = { tokens, awaitedUntil };
      if (decided === 'stop') spending.stoppedAtCap = cap;
      return decided;
    });
    if (admission === 'wait') throw wait(Date.now() + HOLD_RECHECK_MS, 'spending_cap');
    if (admission === 'stop') throw fail(`The job stopped at its spending cap of ${cap} tokens`);
    return id;
  }

  private settle(task: BedrockTask, id: string, usage: Usage | undefined): Promise<void> {
    return outlastOutage(() =>
      this.change(task, (spending) => {
        const hold = spending.holds[id];
        if (!hold) return;
        hold.awaitedUntil = 0;
        if (!usage) return;
        delete spending.holds[id];
        spending.input += usage.input;
        spending.output += usage.output;
      }),
    );
  }

  private change<T>({ job }: BedrockTask, apply: (spending: Spending) => T): Promise<T> {
    return this.database.transaction(async (session) => {
      const [found] = await session.lock(Spending, [job.id]);
      const spending = { ...(found ?? nothingSpent(job.id)), updatedAt: Date.now() };
      const result = apply(spending);
      // A plain insert, so that of two first calls one is tried again and sees the other.
      await (found ? session.upsert(Spending, [spending]) : session.insert(Spending, [spending]));
      return result;
    });
  }
}
