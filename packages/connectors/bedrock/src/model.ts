import { clock, fail, message, neverConnected, newId, wait } from '@catraca/connector-kit';
import { prepareCall, type Conversation } from './converse.js';
import { endingOf, isThrottle, type Ending } from './endings.js';
import { tokenCapOf, type BedrockTask } from './settings.js';
import { changeSpending, hasStopped, settled, withHold } from './spending.js';
import { allowanceUnder, mostInputTokens, quotaTokens, usageOf, type Usage } from './tokens.js';

/** Over a minute, so that a call short of tokens is in the queue, in its turn, when some are refunded. */
export const LONGEST_SLEEP_MS = 90_000;

const FREE: Usage = { input: 0, output: 0 };
const HOLD_RECHECK_MS = 500;
/** For a live task to write what became of its call. */
const HOLD_GRACE_MS = 10_000;
/** Half of `arrivesWithinMs`: a call sent later could reach Bedrock after the limiter counted it. */
const PERMIT_IS_FRESH_MS = 5000;

const waitForRoom = (): Error => wait(clock.now() + HOLD_RECHECK_MS, 'spending_cap');

/** Sets tokens aside under the job's cap, or ends the task. */
async function hold(task: BedrockTask, id: string, tokens: number, isSent: boolean): Promise<void> {
  const cap = tokenCapOf(task);
  const spending = await changeSpending(task, (before) => {
    const now = clock.now();
    const awaitedUntil = now + (isSent ? task.timeoutMs : LONGEST_SLEEP_MS) + HOLD_GRACE_MS;
    return withHold(before, id, { tokens, isSent, awaitedUntil }, { cap, now });
  });
  if (spending.holds[id]) return;
  if (!hasStopped(spending, cap)) throw waitForRoom();
  const text = `The job stopped at its spending cap of ${cap} tokens`;
  throw fail(message('stopped_at_cap', text, { cap }));
}

export interface CallTerms {
  maxTokens: number;
  /** Asked once the call has its permit. If so, it is not sent, and its task runs again. */
  isOutdated?: () => Promise<boolean>;
}

/** Makes one call within the token limits and the job's cap, or none if the input can never fit. */
export async function callModel(
  task: BedrockTask,
  prompt: Conversation,
  { maxTokens, isOutdated }: CallTerms = task.settings,
): Promise<Ending & { usage: Usage }> {
  const { burndown } = task.settings;
  const allowed = allowanceUnder(task.limit, { maxTokens, burndown });
  const most = { input: mostInputTokens(prompt), output: allowed.output };
  if (most.input > allowed.input) return { kind: 'too-long', usage: FREE };

  const send = await prepareCall(task, { ...prompt, inferenceConfig: { maxTokens: most.output } });
  const id = newId();
  const tokens = most.input + most.output;
  await hold(task, id, tokens, false);
  let usage: Usage | undefined = FREE;
  try {
    const charge = { cost: { tokens: quotaTokens(most, burndown) } };
    const result = await task.http.call(charge, async (deadline) => {
      try {
        const staleAt = performance.now() + PERMIT_IS_FRESH_MS;
        if (await isOutdated?.()) throw wait(0, 'retry');
        await hold(task, id, tokens, true);
        if (deadline.aborted || performance.now() > staleAt) throw waitForRoom();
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
    return { ...endingOf(result.answer), usage: usage ?? FREE };
  } finally {
    await changeSpending(task, (it) => settled(it, id, usage), { outlastsOutage: true });
  }
}
