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
import type { Habits } from './habits.js';

/** AWS does not say when a day's quota returns, and a refused call costs nothing. */
const DAILY_QUOTA_RECHECK_MS = 15 * 60_000;
const TOO_LONG = /too long|too large|too many (input|total)|context (length|window|limit)/i;
const NO_SYSTEM_PROMPT = /(doesn.t|does not) support system (message|prompt)/i;
const OUTPUT_LIMIT = /(?:exceeds the model limit of|max_tokens: \d+ >) (\d+)/i;
/** Some models put their thinking in the text. */
const THINKING_FIRST = /^\s*<(think|thinking|reasoning)>.*?(<\/\1>|$)/s;
const NEEDS_AN_OPERATOR = ['ResourceNotFoundException', 'ServiceQuotaExceededException'];

/** How a call ended. */
export type Ending =
  | { kind: 'whole'; text: string }
  /** The reply stopped at `maxTokens`. */
  | { kind: 'cut'; text: string }
  /** It stopped there too, having spent most of them thinking, so a smaller input would not help. */
  | { kind: 'thought'; text: string }
  /** The call was refused, for free, over something that can be done another way. */
  | { kind: 'unsuitable'; habit: Habits; refusal: Message }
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

function habitShownBy(said: string): Habits | undefined {
  if (NO_SYSTEM_PROMPT.test(said)) return { refusesSystemPrompt: true };
  const mostOutput = Number(OUTPUT_LIMIT.exec(said)?.[1]);
  return mostOutput > 0 ? { mostOutput } : undefined;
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
  const why = /inference profile/i.test(said) ? 'needs_profile' : name;
  const refusal = message('bedrock_refused', `${cause.text}: ${said}`, { cause, said, why });
  const habit = name === 'ValidationException' && habitShownBy(said);
  if (habit) return { kind: 'unsuitable', habit, refusal };
  if ([401, 403].includes(status) || NEEDS_AN_OPERATOR.includes(name))
    throw badCredentials(refusal);
  const isPermanent = status >= 300 && status < 500 && ![424, 429].includes(status);
  throw isPermanent ? fail(refusal) : retry(cause);
}

/** Ends the task for any answer that neither holds text nor asks for a smaller input. */
export function endingOf(answer: Answer): Ending {
  if ('status' in answer) return endingOfError(answer);
  const { stopReason: reason = 'no stop reason', output, usage } = answer.output;
  const blocks = output?.message?.content ?? [];
  const written = blocks.map((block) => block.text ?? '').join('');
  const text = written.replace(THINKING_FIRST, '');
  if (reason === 'max_tokens') {
    const thoughts = blocks.map((it) => it.reasoningContent?.reasoningText?.text ?? '').join('');
    // No token is shorter than a byte, so tokens beyond the text's bytes went to thinking that is hidden.
    const hasHidden = (usage?.outputTokens ?? 0) > Buffer.byteLength(text);
    const isMostlyThought = thoughts.length + written.length > 2 * text.length || hasHidden;
    return { kind: isMostlyThought || text.trim() === '' ? 'thought' : 'cut', text };
  }
  if (reason === 'model_context_window_exceeded') return { kind: 'too-long' };
  if (reason === 'guardrail_intervened' || reason === 'content_filtered') {
    throw fail(message('reply_withheld', `Bedrock withheld the reply (${reason})`, { reason }));
  }
  const hasEnded = reason === 'end_turn' || reason === 'stop_sequence';
  if (hasEnded && text.trim() !== '') return { kind: 'whole', text };
  throw retry(message('no_usable_text', `The model gave no usable text (${reason})`, { reason }));
}
