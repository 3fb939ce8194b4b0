import {
  publicUrlField,
  secretField,
  textField,
  z,
  type Config,
  type Task,
} from '@catraca/connector-kit';
import { PASSAGE_LENGTH } from '../../documents/passages.js';
import { projectField } from '../../documents/project.schemas.js';
import { EXHAUSTIVE_WORDING } from './wording.js';

const tokenCapField = z.int().min(1).max(1e12);

export const settingsSchema = z.strictObject({
  region: z.string().regex(/^[a-z]{2,4}(-[a-z]{2,16}){1,2}-\d{1,2}$/, 'must be like us-east-1'),
  modelId: textField(2048).describe('A model id, an inference profile id or an ARN.'),
  endpoint: publicUrlField.optional().describe("By default, the region's own."),
  maxTokens: z.int().min(16).max(64_000).default(4000).describe('The longest reply of one call.'),
  burndown: z
    .int()
    .min(1)
    .max(100)
    .default(5)
    .describe('How many tokens of quota AWS takes for each token that the model writes.'),
  chunkCharacters: z.int().min(PASSAGE_LENGTH).max(400_000).default(24_000),
  tokenCap: tokenCapField.default(5_000_000).describe('The most that one job reads and writes.'),
  exhaustiveWording: z.array(textField(100)).max(200).default(EXHAUSTIVE_WORDING),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = z.strictObject({
  apiKey: secretField.optional(),
  accessKeyId: secretField.optional(),
  secretAccessKey: secretField.optional(),
  sessionToken: secretField.optional(),
});
export type Secrets = z.infer<typeof secretsSchema>;

export const inputSchema = z.strictObject({
  project: projectField,
  request: z.string().trim().min(1, 'must not be empty').max(10_000),
  exhaustive: z.boolean().default(true).describe('False reads only the best passages of a search.'),
  tokenCap: tokenCapField.optional().describe("A lower cap than the connection's."),
});
export type Input = z.infer<typeof inputSchema>;

export type BedrockTask = Task<Settings, Secrets, Input>;

export function checkSecrets({ secrets }: Config<Settings, Secrets>): { secrets: string | false } {
  const { apiKey, accessKeyId, secretAccessKey } = secrets;
  const isValid = apiKey ? !accessKeyId && !secretAccessKey : accessKeyId && secretAccessKey;
  return { secrets: !isValid && 'must be either apiKey, or accessKeyId and secretAccessKey' };
}

export function tokenCapOf({ settings, input }: BedrockTask): number {
  return Math.min(settings.tokenCap, input.tokenCap ?? Infinity);
}
