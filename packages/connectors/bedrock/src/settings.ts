import {
  complaint,
  message,
  publicUrlField,
  secretField,
  textField,
  words,
  z,
  type Config,
  type Message,
  type Task,
} from '@catraca/connector-kit';
import { PASSAGE_LENGTH } from '@catraca/connector-kit/document-text';
import { fields } from './labels.js';
import { EXHAUSTIVE_WORDING } from './wording.js';

export const projectField = textField(200);
const EMPTY = complaint('empty_text', 'must not be empty');
export const requestField = z.string().trim().min(1, EMPTY).max(10_000);
const tokenCapField = z.int().min(1).max(1e12);
const REGION = /^[a-z]{2,4}(-[a-z]{2,16}){1,2}-\d{1,2}$/;

export const USUAL_THINKING_TOKENS = 16_000;

export const settingsSchema = fields({
  region: z.string().regex(REGION, complaint('region_malformed', 'must be like us-east-1')),
  modelId: textField(2048),
  endpoint: publicUrlField.optional(),
  maxTokens: z.int().min(16).max(64_000).default(4000),
  thinkingTokens: z.int().min(0).max(128_000).default(USUAL_THINKING_TOKENS),
  burndown: z.int().min(1).max(100).default(5),
  chunkCharacters: z.int().min(PASSAGE_LENGTH).max(400_000).default(24_000),
  tokenCap: tokenCapField.default(5_000_000),
  exhaustiveWording: z.array(textField(100)).max(200).default(EXHAUSTIVE_WORDING),
});
export type Settings = z.infer<typeof settingsSchema>;

export const endpointOf = ({ endpoint, region }: Settings): string =>
  endpoint ??
  `https://bedrock-runtime.${region}.amazonaws.com${region.startsWith('cn-') ? '.cn' : ''}`;

export const secretsSchema = fields({
  apiKey: secretField.optional(),
  accessKeyId: secretField.optional(),
  secretAccessKey: secretField.optional(),
  sessionToken: secretField.optional(),
});
export type Secrets = z.infer<typeof secretsSchema>;

const LOWER_CAP = words("A lower cap than the connection's.", 'Um teto menor que o da conexão.');

export const inputSchema = fields({
  project: projectField,
  request: requestField,
  exhaustive: z.boolean().default(true),
  ...fields({ tokenCap: tokenCapField.optional() }, { hints: { tokenCap: LOWER_CAP } }).shape,
});
export type Input = z.infer<typeof inputSchema>;

export type BedrockTask = Task<Settings, Secrets, Input>;

export function checkSecrets({ secrets }: Config<Settings, Secrets>): { secrets?: Message } {
  const { apiKey, accessKeyId, secretAccessKey } = secrets;
  const isValid = apiKey ? !accessKeyId && !secretAccessKey : accessKeyId && secretAccessKey;
  const advice = 'must be either apiKey, or accessKeyId and secretAccessKey';
  return isValid ? {} : { secrets: message('bedrock_secrets', advice) };
}

export function tokenCapOf({ settings, input }: BedrockTask): number {
  return Math.min(settings.tokenCap, input.tokenCap ?? Infinity);
}
