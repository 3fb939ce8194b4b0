import { badCredentials, clock, fail, retry, TaskEnd, wait } from '@catraca/connector-kit';
import type { Answer } from './converse.js';

/** AWS does not say when a day's quota returns, and a refused call costs nothing. */
const DAILY_QUOTA_RECHECK_MS = 15 * 60_000;
const TOO_LONG = /too long|too large|too many (input|total)|context (length|window|limit)/i;
const NEEDS_AN_OPERATOR = ['ResourceNotFoundException', 'ServiceQuotaExceededException'];

export type Verdict =
  | { kind: 'whole'; text: string }
  /** The reply stopped at `maxTokens`. */
  | { kind: 'cut'; text: string }
  | { kind: 'too-long' }
  | { kind: 'timed-out' };

export function isThrottle({ status, name }: { status: number; name: string }): boolean {
  return name === 'ThrottlingException' || (status === 429 && name !== 'ModelNotReadyException');
}

function judgeError(error: Extract<Answer, { status: number }>): Verdict {
  const { status, name, message } = error;
  if (isThrottle(error)) {
    if (!/per day/i.test(message)) throw new TaskEnd({ kind: 'throttled' });
    throw wait(clock.now() + DAILY_QUOTA_RECHECK_MS, 'daily_token_quota', 'job');
  }
  if (status === 408) return { kind: 'timed-out' };
  if (status === 413 || (name === 'ValidationException' && TOO_LONG.test(message))) {
    return { kind: 'too-long' };
  }
  const cause = `HTTP ${status} from Bedrock${name.endsWith('Exception') ? ` (${name})` : ''}`;
  if ([401, 403].includes(status) || NEEDS_AN_OPERATOR.includes(name)) {
    throw badCredentials(`${cause}: ${message}`);
  }
  const isPermanent = status >= 300 && status < 500 && ![424, 429].includes(status);
  throw isPermanent ? fail(`${cause}: ${message}`) : retry(cause);
}

/** Ends the task for any answer that neither holds text nor asks for a smaller input. */
export function judge(answer: Answer): Verdict {
  if ('status' in answer) return judgeError(answer);
  const { stopReason, output } = answer.output;
  const text = (output?.message?.content ?? []).map((block) => block.text ?? '').join('');
  if (stopReason === 'max_tokens') return { kind: 'cut', text };
  if (stopReason === 'model_context_window_exceeded') return { kind: 'too-long' };
  if (stopReason === 'guardrail_intervened' || stopReason === 'content_filtered') {
    throw fail(`Bedrock withheld the reply (${stopReason})`);
  }
  const hasEnded = stopReason === 'end_turn' || stopReason === 'stop_sequence';
  if (hasEnded && text.trim() !== '') return { kind: 'whole', text };
  throw retry(`The model gave no usable text (${stopReason ?? 'no stop reason'})`);
}
