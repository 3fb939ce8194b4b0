import { clock, DAY_MS, fail, neverConnected, newId, wait } from '@catraca/connector-kit';
import { Database, outlastOutage, Platform, pruneLoop, type Loop } from '@catraca/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { prepareCall, type Conversation } from './converse.js';
import { tokenCapOf, type BedrockTask } from './settings.js';
import { nothingSpent, placeHold, Spending, type Hold } from './spending.js';
import { allowanceUnder, mostInputTokens, quotaTokens, usageOf, type Usage } from './tokens.js';
import { isThrottle, judge, type Verdict } from './verdict.js';

/** Over a minute, so that a call short of tokens is in the queue, in its turn, when some are refunded. */
export const LONGEST_SLEEP_MS = 90_000;

const FREE: Usage = { input: 0, output: 0 };
const HOLD_RECHECK_MS = 500;
/** For a live task to write what became of its call. */
const HOLD_GRACE_MS = 10_000;
/** Half of `arrivesWithinMs`: a call sent later could reach Bedrock after the limiter counted it. */
const PERMIT_IS_FRESH_MS = 5000;
/** Well past the 90 days in which a job can be retried. */
const KEEP_SPENDING_MS = 365 * DAY_MS;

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
    const id = newId();
    const tokens = most.input + most.output;
    await this.hold(task, id, { tokens, isSent: false }, LONGEST_SLEEP_MS);
    let usage: Usage | undefined = FREE;
    try {
      const charge = { cost: { tokens: quotaTokens(most, burndown) } };
      const result = await task.http.call(charge, async (deadline) => {
        try {
          await this.markSent(task, id, tokens, deadline);
        } catch (unsent) {
          // Thrown from here, it would pass for a lost call and keep its slot to the deadline.
          return { unsent, cost: { tokens: 0 } };
        }
        const answer = await send(deadline).catch((error: unknown) => {
          usage = neverConnected(error) ? FREE : undefined;
          throw error;
        });
        usage = usageOf(answer);
        const status = 'status' in answer && isThrottle(answer) ? 429 : undefined;
        return { answer, status, cost: { tokens: quotaTokens(usage ?? most, burndown) } };
      });
      if (!result.answer) throw result.unsent;
      return { ...judge(result.answer), usage: usage ?? FREE };
    } finally {
      await this.settle(task, id, usage);
    }
  }

  private async markSent(
    task: BedrockTask,
    id: string,
    tokens: number,
    deadline: AbortSignal,
  ): Promise<void> {
    const staleAt = performance.now() + PERMIT_IS_FRESH_MS;
    await this.hold(task, id, { tokens, isSent: true }, task.timeoutMs);
    if (deadline.aborted || performance.now() > staleAt) {
      throw wait(clock.now() + HOLD_RECHECK_MS, 'spending_cap');
    }
  }

  private async hold(
    task: BedrockTask,
    id: string,
    hold: Omit<Hold, 'awaitedUntil'>,
    forMs: number,
  ): Promise<void> {
    const cap = tokenCapOf(task);
    const admission = await this.change(task, (spending) => {
      const now = clock.now();
      const awaitedUntil = now + forMs + HOLD_GRACE_MS;
      return placeHold(spending, id, { ...hold, awaitedUntil }, { cap, now });
    });
    if (admission === 'wait') throw wait(clock.now() + HOLD_RECHECK_MS, 'spending_cap');
    if (admission === 'stop') throw fail(`The job stopped at its spending cap of ${cap} tokens`);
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
      const spending = { ...(found ?? nothingSpent(job.id)), updatedAt: clock.now() };
      const result = apply(spending);
      // A plain insert, so that of two first calls one is tried again and sees the other.
      await (found ? session.upsert(Spending, [spending]) : session.insert(Spending, [spending]));
      return result;
    });
  }
}
