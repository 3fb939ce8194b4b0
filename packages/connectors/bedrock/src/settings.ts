import {
  complaint,
  labelled,
  message,
  publicUrlField,
  secretField,
  textField,
  z,
  type Config,
  type Message,
  type Task,
} from '@catraca/connector-kit';
import { PASSAGE_LENGTH } from '@catraca/connector-kit/document-text';
import { EXHAUSTIVE_WORDING } from './wording.js';

export const projectField = textField(200);
export const requestField = z
  .string()
  .trim()
  .min(1, complaint('empty_text', 'must not be empty'))
  .max(10_000);
const tokenCapField = z.int().min(1).max(1e12);
const regionField = z
  .string()
  .regex(
    /^[a-z]{2,4}(-[a-z]{2,16}){1,2}-\d{1,2}$/,
    complaint('region_malformed', 'must be like us-east-1'),
  );

export const settingsSchema = z.strictObject({
  region: labelled(regionField, { en: 'Region', pt: 'Região' }),
  modelId: labelled(
    textField(2048),
    { en: 'Model', pt: 'Modelo' },
    {
      hint: {
        en: 'A model id, an inference profile id or an ARN.',
        pt: 'Um id de modelo, de perfil de inferência ou um ARN.',
      },
    },
  ),
  endpoint: labelled(
    publicUrlField.optional(),
    { en: 'Endpoint', pt: 'Endpoint' },
    { hint: { en: 'Empty for the region’s own.', pt: 'Em branco para o da região.' } },
  ),
  maxTokens: labelled(
    z.int().min(16).max(64_000).default(4000),
    { en: 'Tokens in a reply', pt: 'Tokens por resposta' },
    { hint: { en: 'The most that one call writes.', pt: 'O máximo que uma chamada escreve.' } },
  ),
  burndown: labelled(
    z.int().min(1).max(100).default(5),
    { en: 'Burndown rate', pt: 'Fator de consumo' },
    {
      hint: {
        en: 'Tokens of quota that AWS takes for each token written.',
        pt: 'Tokens de cota que a AWS desconta por token escrito.',
      },
    },
  ),
  chunkCharacters: labelled(z.int().min(PASSAGE_LENGTH).max(400_000).default(24_000), {
    en: 'Characters in a call',
    pt: 'Caracteres por chamada',
  }),
  tokenCap: labelled(
    tokenCapField.default(5_000_000),
    { en: 'Tokens in a job', pt: 'Tokens por tarefa' },
    {
      hint: {
        en: 'The most that one job reads and writes.',
        pt: 'O máximo que uma tarefa lê e escreve.',
      },
    },
  ),
  exhaustiveWording: labelled(
    z.array(textField(100)).max(200).default(EXHAUSTIVE_WORDING),
    { en: 'Phrases that ask for everything', pt: 'Expressões que pedem tudo' },
    { hint: { en: 'One on each line.', pt: 'Uma por linha.' } },
  ),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = z.strictObject({
  apiKey: labelled(secretField.optional(), { en: 'API key', pt: 'Chave de API' }),
  accessKeyId: labelled(secretField.optional(), {
    en: 'Access key ID',
    pt: 'ID da chave de acesso',
  }),
  secretAccessKey: labelled(secretField.optional(), {
    en: 'Secret access key',
    pt: 'Chave de acesso secreta',
  }),
  sessionToken: labelled(secretField.optional(), { en: 'Session token', pt: 'Token de sessão' }),
});
export type Secrets = z.infer<typeof secretsSchema>;

export const inputSchema = z.strictObject({
  project: labelled(projectField, { en: 'Project', pt: 'Projeto' }, { documents: true }),
  request: labelled(requestField, { en: 'Request', pt: 'Pedido' }),
  exhaustive: labelled(
    z.boolean().default(true),
    { en: 'Read every document', pt: 'Ler todos os documentos' },
    {
      hint: {
        en: 'Otherwise, only the best passages of a search.',
        pt: 'Senão, só os melhores trechos de uma busca.',
      },
    },
  ),
  tokenCap: labelled(
    tokenCapField.optional(),
    { en: 'Tokens in a job', pt: 'Tokens por tarefa' },
    { hint: { en: 'A lower cap than the connection’s.', pt: 'Um teto menor que o da conexão.' } },
  ),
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
