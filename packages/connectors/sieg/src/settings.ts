import { resolve } from 'node:path';
import {
  publicUrlField,
  secretField,
  textField,
  z,
  type Config,
  type Task,
} from '@catraca/connector-kit';

const folderField = textField(1000).overwrite((path) => resolve(path));
const dayField = z.int().min(0).max(31);

export const settingsSchema = z.strictObject({
  baseUrl: publicUrlField.describe('https://api.sieg.com'),
  api: z.enum(['v1', 'legacy']).default('v1'),
  archiveDir: folderField,
  importDir: folderField.optional().describe('Each document is put here once.'),
  cancelledDir: folderField.optional().describe('Each valid cancellation is put here once.'),
  layout: z
    .enum(['role', 'direction'])
    .default('role')
    .describe('Folders by role (Emitente, Destinatario, Tomador) or direction (Entrada, Saída).'),
  previousMonthDays: dayField
    .default(5)
    .describe('An incoming document issued up to this day is also filed in the month before.'),
  recheckUntilDay: dayField
    .default(10)
    .describe('Up to this day, a job given no months also checks the previous one.'),
  checkBy: z
    .enum(['report', 'count'])
    .default('report')
    .describe('Only the report names missing keys. Counts stand in when it cannot be had.'),
  reportOrigin: publicUrlField.optional().describe('Another origin that reports may be linked at.'),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = z.strictObject({
  apiKey: secretField,
  clientId: secretField.optional(),
  secretKey: secretField.optional(),
});
export type Secrets = z.infer<typeof secretsSchema>;

/** One spelling from here on: two would make two months of one. */
const monthField = z
  .string()
  .trim()
  .overwrite((text) => text.replace(/^(\d\d)[-/](\d{4})$/, '$2-$1'))
  .regex(/^20\d\d-(0[1-9]|1[0-2])$/, 'must be a month, such as "2026-08"');

export const inputSchema = z.strictObject({
  months: z.array(monthField).min(1).max(120).optional().describe('The current one by default.'),
});
export type Input = z.infer<typeof inputSchema>;

export type SiegTask = Task<Settings, Secrets, Input>;

export function checkLogin({ secrets }: Config<Settings, Secrets>): Record<string, string | false> {
  const { clientId, secretKey } = secrets;
  return {
    'secrets.clientId': !clientId && !!secretKey && 'is required with secretKey',
    'secrets.secretKey': !secretKey && !!clientId && 'is required with clientId',
  };
}
