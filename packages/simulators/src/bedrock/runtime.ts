import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { DAY_MS } from '../formats.js';
import { RollingCount } from '../rolling-count.js';
import { count, countOrZero, flag, portOption } from '../simulator.js';
import { scriptedReply } from './model.js';
import { countTokens, type converseSchema } from './requests.js';
import { TokenQuota } from './token-quota.js';

export const bedrockOptions = z.strictObject({
  port: portOption,
  callsPerSecond: count.default(5),
  tokensPerWindow: count.default(200_000),
  windowMs: count.default(60_000),
  tokensPerDay: count.default(100_000_000),
  burndown: count.default(5),
  contextTokens: count.default(200_000),
  outputTokens: count.default(64_000).describe('The highest maxTokens that the model takes.'),
  thinkingTokens: countOrZero.default(0).describe('Spent from maxTokens before any text.'),
  systemPrompts: flag(true, 'Whether the model takes them. Mistral 7B does not.'),
  latencyMs: countOrZero.default(200),
  throttleEvery: countOrZero.default(0).describe('Throttles every nth call. 0 for none.'),
  truncateEvery: countOrZero.default(0).describe('Cuts every nth reply short. 0 for none.'),
});
type BedrockOptions = z.infer<typeof bedrockOptions>;

type Conversation = z.infer<typeof converseSchema>;

export interface BedrockError {
  status: number;
  name: string;
  message: string;
}

type Generation = Record<'output' | 'usage' | 'metrics', object> & { stopReason: string };

export interface BedrockCall {
  /** All the text of the request. */
  prompt: string;
  maxTokens: number;
  /** The stop reason or the error's name, once it has ended. */
  ending?: string;
  usage?: { inputTokens: number; outputTokens: number };
}

/** Replaces the model's reply, or the whole answer. */
export type BedrockOverride = { text?: string; stopReason?: string } | BedrockError;

function throttling(what: string): BedrockError {
  const message = `Too many ${what}, please wait before trying again.`;
  return { status: 429, name: 'ThrottlingException', message };
}

export const invalid = (message: string): BedrockError => ({
  status: 400,
  name: 'ValidationException',
  message,
});

/** Bedrock checks these before it counts anything. */
function unsupported(options: BedrockOptions, request: Conversation): BedrockError | undefined {
  if (request.system && !options.systemPrompts) {
    return invalid("This model doesn't support system messages. Try again without one.");
  }
  if (request.inferenceConfig.maxTokens <= options.outputTokens) return undefined;
  const limit = options.outputTokens;
  return invalid(`The maximum tokens you requested exceeds the model limit of ${limit}.`);
}

/** A reply that ends within its thinking has no text block at all. */
function contentOf(thinkingTokens: number, text: string): object[] {
  if (thinkingTokens === 0) return [{ text }];
  const reasoningContent = { reasoningText: { text: 'Hmm.'.repeat(thinkingTokens) } };
  return text === '' ? [{ reasoningContent }] : [{ reasoningContent }, { text }];
}

/** One account's quotas and model. Like the real one, it finishes a call even if the caller hangs up. */
export class BedrockRuntime {
  readonly calls: BedrockCall[] = [];
  readonly requests: RollingCount;
  readonly tokens: TokenQuota;
  readonly dailyTokens: TokenQuota;
  private atOnce = 0;
  mostAtOnce = 0;
  /** Runs for each call within the quotas, which stays under way until it returns. */
  onCall?: (call: BedrockCall) => Promise<BedrockOverride | void> | BedrockOverride | void;

  constructor(private readonly options: BedrockOptions) {
    this.requests = new RollingCount(options.callsPerSecond, 1000);
    this.tokens = new TokenQuota(options.tokensPerWindow, options.windowMs);
    this.dailyTokens = new TokenQuota(options.tokensPerDay, DAY_MS);
  }

  async converse(request: Conversation): Promise<Generation | BedrockError> {
    const system = request.system?.map(({ text }) => text).join('\n') ?? '';
    const said = request.messages.flatMap(({ content }) => content.map(({ text }) => text));
    const call: BedrockCall = { prompt: [system, ...said].join('\n'), ...request.inferenceConfig };
    const number = this.calls.push(call);
    this.mostAtOnce = Math.max(this.mostAtOnce, (this.atOnce += 1));
    const write = (): string => scriptedReply(system, request.messages);
    const refusal = unsupported(this.options, request);
    const answering = refusal ? Promise.resolve(refusal) : this.answer(call, number, write);
    const answer = await answering.finally(() => (this.atOnce -= 1));
    call.ending = 'name' in answer ? answer.name : answer.stopReason;
    return answer;
  }

  private async answer(
    call: BedrockCall,
    number: number,
    write: () => string,
  ): Promise<Generation | BedrockError> {
    const { contextTokens, burndown, latencyMs, throttleEvery, truncateEvery } = this.options;
    const inputTokens = countTokens(call.prompt);
    if (inputTokens > contextTokens) return invalid('Input is too long for requested model.');
    const isThrottled = this.requests.secondsToWait() > 0 || number % throttleEvery === 0;
    if (isThrottled) return throttling('requests');
    const today = this.dailyTokens.reserve(inputTokens + call.maxTokens);
    if (!today) return throttling('tokens per day');
    const now = this.tokens.reserve(today.tokens);
    if (!now) {
      today.tokens = 0;
      return throttling('tokens');
    }

    const override = (await this.onCall?.(call)) ?? {};
    if ('status' in override) {
      today.tokens = now.tokens = 0;
      return override;
    }
    await sleep(latencyMs);
    const whole = override.text ?? write();
    const share = number % truncateEvery === 0 ? 0.5 : 1;
    const thought = Math.min(call.maxTokens, this.options.thinkingTokens);
    const fitting = Math.min(share, (call.maxTokens - thought) / Math.max(1, countTokens(whole)));
    const text = whole.slice(0, Math.ceil(whole.length * fitting));
    const outputTokens = Math.min(call.maxTokens, thought + countTokens(text));
    call.usage = { inputTokens, outputTokens };
    today.tokens = now.tokens = inputTokens + outputTokens * burndown;
    return {
      output: { message: { role: 'assistant', content: contentOf(thought, text) } },
      stopReason: override.stopReason ?? (text === whole ? 'end_turn' : 'max_tokens'),
      usage: { ...call.usage, totalTokens: inputTokens + outputTokens },
      metrics: { latencyMs },
    };
  }
}
