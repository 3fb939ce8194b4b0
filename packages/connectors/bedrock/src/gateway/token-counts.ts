import {
  header,
  invalidField,
  isObject,
  message,
  parseExactJson,
  stringifyExactJson,
  type Context,
  type LiveRequest,
  type Reply,
} from '@catraca/connector-kit';
import type { Settings } from '../settings.js';
import { allowanceUnder, FRAMING_TOKENS, quotaTokens, usageOf, type Usage } from '../tokens.js';

/** No ordinary text has more bytes to a token than this. */
const MOST_BYTES_PER_TOKEN = 6;
/** An image or a document in base64, whose length says little of its tokens. */
const ATTACHMENT = /[A-Za-z0-9+/]{1000,}/g;
/** How the makers of models name the limit on output, in a body for InvokeModel. */
const OUTPUT_LIMIT =
  /"(?:max_?(?:new_|output_|completion_)?tokens(?:_to_sample)?|max_gen_len|maxTokenCount)"\s*:\s*(\d{1,9})/gi;

const operationOf = ({ pathname }: URL): string | undefined =>
  /\/model\/.+\/(converse|invoke)[^/]*\/*$/i.exec(decodeURIComponent(pathname))?.[1]?.toLowerCase();

export const generates = (url: URL): boolean => operationOf(url) !== undefined;

function jsonObjectIn(text: string): Record<string, unknown> {
  try {
    const body = parseExactJson(text);
    if (isObject(body)) return body;
  } catch {
    // Refused below.
  }
  throw invalidField('body', message('bedrock_body_not_json', 'must be a JSON object'));
}

/** With no `maxTokens` a model may write more than any limit holds, so the connection's is put in. */
function boundedConversation(text: string, usual: number): { output: number; body?: Buffer } {
  const conversation = jsonObjectIn(text);
  const config = isObject(conversation.inferenceConfig) ? conversation.inferenceConfig : {};
  const given = Number(config.maxTokens ?? NaN);
  if (!Number.isNaN(given)) return { output: Math.min(Math.max(0, Math.ceil(given)), 1e9) };
  const bounded = { ...conversation, inferenceConfig: { ...config, maxTokens: usual } };
  return { output: usual, body: Buffer.from(stringifyExactJson(bounded) ?? '') };
}

/** Sets aside the most that a call may spend, as a job does. */
export function reserve(
  { limit, settings }: Context<Settings>,
  request: LiveRequest,
): Pick<LiveRequest, 'cost' | 'body'> {
  const operation = operationOf(request.url);
  if (!operation) return { cost: { tokens: 0 } };
  const text = request.body?.toString() ?? '';
  const allowed = allowanceUnder(limit, settings);
  const stated = (): number[] => [...text.matchAll(OUTPUT_LIMIT)].map(([, count]) => Number(count));
  const { output, body = request.body } =
    operation === 'converse'
      ? boundedConversation(text, allowed.output)
      : { output: stated().reduce((a, b) => Math.max(a, b), 0) || allowed.output };

  const tokensFor = (input: number): number => quotaTokens({ input, output }, settings.burndown);
  const most = tokensFor(Buffer.byteLength(text) + FRAMING_TOKENS);
  const ceiling = quotaTokens(allowed, settings.burndown);
  if (most <= ceiling) return { body, cost: { tokens: most } };
  // A large call that may well fit has the whole window to itself. One that cannot is refused.
  const least = tokensFor(Math.ceil(text.replace(ATTACHMENT, '').length / MOST_BYTES_PER_TOKEN));
  return { body, cost: { tokens: Math.max(least, ceiling) } };
}

/** The last count of that name: a stream gives its usage at its end, and text has its quotes escaped. */
function lastCount(text: string, name: string): number | undefined {
  const count = [...text.matchAll(new RegExp(`"${name}"\\s*:\\s*(\\d{1,10})`, 'g'))].at(-1)?.[1];
  return count === undefined ? undefined : Number(count);
}

function usageOfInvocation(reply: Reply, text: string): Usage | undefined {
  const lastEvent = Buffer.from(
    [...text.matchAll(/"bytes":"([^"]*)"/g)].at(-1)?.[1] ?? '',
    'base64',
  );
  const count = (inHeader: string, inEvent: string): number =>
    Number(
      header(reply, `x-amzn-bedrock-${inHeader}-token-count`) ??
        lastCount(lastEvent.toString(), inEvent),
    );
  const input = count('input', 'inputTokenCount');
  if (!Number.isSafeInteger(input)) return undefined;
  const cached = count('cache-write-input', 'cacheWriteInputTokenCount') || 0;
  return { input: input + cached, output: count('output', 'outputTokenCount') || 0 };
}

/** Undefined when the model may have worked without saying how much. */
export function usageIn(reply: Reply): Usage | undefined {
  if (reply.status >= 300) return usageOf({ status: reply.status, name: '', message: '' });
  const text = reply.body.toString('latin1');
  if (operationOf(reply.url) === 'invoke') return usageOfInvocation(reply, text);
  const place = text.lastIndexOf('"usage"');
  const count = (name: string): number | undefined => lastCount(text.slice(place), name);
  const [input, output] = [count('inputTokens'), count('outputTokens')];
  if (input === undefined || output === undefined) return undefined;
  return { input: input + (count('cacheWriteInputTokens') ?? 0), output };
}
