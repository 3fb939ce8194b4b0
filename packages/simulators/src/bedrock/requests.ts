import { z } from 'zod';

const DEFAULT_MAX_TOKENS = 4096;
const BYTES_PER_TOKEN = 4;

export const CREDENTIALS = {
  region: 'us-east-1',
  accessKeyId: 'DUMMYACCESSKEYID',
  secretAccessKey: 'dummy-secret-access-key',
  apiKey: 'dummy-bedrock-api-key',
};

const blocks = z.array(z.object({ text: z.string().regex(/\S/, 'is blank') })).min(1);

export const converseSchema = z.object({
  system: blocks.optional(),
  messages: z
    .array(z.object({ role: z.enum(['user', 'assistant']), content: blocks }))
    .min(1)
    .refine(
      (turns) => turns.every(({ role }, index) => role === (index % 2 ? 'assistant' : 'user')),
      'must start with the user, and alternate',
    ),
  inferenceConfig: z.object({ maxTokens: z.int().min(1).default(DEFAULT_MAX_TOKENS) }).prefault({}),
});

export const countTokens = (text: string): number =>
  Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);

/** Of a signature, only the key and the scope are checked. */
export function isAuthorised(authorization = ''): boolean {
  const { accessKeyId, region, apiKey } = CREDENTIALS;
  const scope = `^AWS4-HMAC-SHA256 Credential=${accessKeyId}/\\d{8}/${region}/bedrock/aws4_request,`;
  return authorization === `Bearer ${apiKey}` || new RegExp(scope).test(authorization);
}
