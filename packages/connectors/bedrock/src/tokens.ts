import type { Limit } from '@catraca/connector-kit';
import type { Answer, Conversation } from './converse.js';
import type { Settings } from './settings.js';

/** For whatever a model's chat template adds. */
export const FRAMING_TOKENS = 100;

export interface Usage {
  input: number;
  output: number;
}

/** No token is shorter than a byte. An average would let a page of figures pass a limit. */
export function mostInputTokens({ system, messages }: Conversation): number {
  return Buffer.byteLength(JSON.stringify([system, messages])) + FRAMING_TOKENS;
}

export const quotaTokens = ({ input, output }: Usage, burndown: number): number =>
  input + output * burndown;

/** The most that one call may read and write, if it is ever to fit the token limits. */
export function allowanceUnder(
  { rules, margin = 0 }: Limit,
  { maxTokens, burndown }: Pick<Settings, 'maxTokens' | 'burndown'>,
): Usage {
  const sizes = rules.flatMap((rule) => {
    if (rule.kind === 'concurrency' || rule.unit !== 'tokens') return [];
    const size = rule.kind === 'bucket' ? (rule.burst ?? 1) : rule.limit;
    return Math.floor(size - size * margin);
  });
  const ceiling = Math.min(...sizes);
  const output = Math.max(1, Math.min(maxTokens, Math.floor(ceiling / 2 / burndown)));
  return { input: ceiling - output * burndown, output };
}

/** Undefined when the model may have worked without saying how much. */
export function usageOf(answer: Answer): Usage | undefined {
  if ('status' in answer) {
    const mayHaveWorked = answer.status < 300 || [408, 424, 502, 504].includes(answer.status);
    return mayHaveWorked ? undefined : { input: 0, output: 0 };
  }
  const { inputTokens, outputTokens, cacheWriteInputTokens = 0 } = answer.output.usage ?? {};
  if (inputTokens === undefined || outputTokens === undefined) return undefined;
  return { input: inputTokens + cacheWriteInputTokens, output: outputTokens };
}
