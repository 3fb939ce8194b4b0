import {
  badCredentials,
  clock,
  fail,
  message,
  retry,
  TaskEnd,
  wait,
  type Message,
} from '@catraca/connector-kit';
import type { Answer } from './converse.js';

/** AWS does not say when a day's quota returns, and a refused call costs nothing. */
const DAILY_QUOTA_RECHECK_MS = 15 * 60_000;
const TOO_LONG = /too long|too large|too many (input|total)|context (length|window|limit)/i;
const NEEDS_AN_OPERATOR = ['ResourceNotFoundException', 'ServiceQuotaExceededException'];

/** How a call ended. */
export type Ending =
  | { kind: 'whole'; text: string }
  /** The reply stopped at `maxTokens`. */
  | { kind: 'cut'; text: string }
  | { kind: 'too-long' }
  | { kind: 'timed-out' };

export function isThrottle({ status, name }: { status: number; name: string }): boolean {
  return name === 'ThrottlingException' || (status === 429 && name !== 'ModelNotReadyException');
}

export function httpError(status: number, name: string): Message {
  const exception = name.endsWith('Exception') ? name : null;
  const text = `HTTP ${status} from Bedrock${exception ? ` (${exception})` : ''}`;
  return message('bedrock_failed', text, { status, exception });
}

function endingOfError(error: Extract<Answer, { status: number }>): Ending {
  const { status, name, message: said } = error;
  if (isThrottle(error)) {
    if (!/per day/i.test(said)) throw new TaskEnd({ kind: 'throttled' });
    throw wait(clock.now() + DAILY_QUOTA_RECHECK_MS, 'daily_token_quota', 'job');
  }
  if (status === 408) return { kind: 'timed-out' };
  if (status === 413 || (name === 'ValidationException' && TOO_LONG.test(said))) {
    return { kind: 'too-long' };
  }
  const cause = httpError(status, name);
  const refusal = message('bedrock_refused', `${cause.text}: ${said}`, { cause, said });
  if ([401, 403].includes(status) || NEEDS_AN_OPERATOR.includes(name))
    throw badCredentials(refusal);
  const isPermanent = status >= 300 && status < 500 && ![424, 429].includes(status);
  throw isPermanent ? fail(refusal) : retry(cause);
}

/** Ends the task for any answer that neither holds text nor asks for a smaller input. */
export function endingOf(answer: Answer): Ending {
  if ('status' in answer) return endingOfError(answer);
  const { stopReason: reason = 'no stop reason', output } = answer.output;
  const text = (output?.message?.content ?? []).map((block) => block.text ?? '').join('');
  if (reason === 'max_tokens') return { kind: 'cut', text };
  if (reason === 'model_context_window_exceeded') return { kind: 'too-long' };
  if (reason === 'guardrail_intervened' || reason === 'content_filtered') {
    throw fail(message('reply_withheld', `Bedrock withheld the reply (${reason})`, { reason }));
  }
  const hasEnded = reason === 'end_turn' || reason === 'stop_sequence';
  if (hasEnded && text.trim() !== '') return { kind: 'whole', text };
  throw retry(message('no_usable_text', `The model gave no usable text (${reason})`, { reason }));
}
