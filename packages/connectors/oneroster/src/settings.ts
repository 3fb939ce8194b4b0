import {
  publicUrlField,
  tokenOrClientSchema,
  z,
  type Config,
  type Task,
} from '@catraca/connector-kit';

export const settingsSchema = z.strictObject({
  baseUrl: publicUrlField
    .refine((url) => !/\/ims\/oneroster|[?#]/.test(url), 'must end before /ims, with no query')
    .describe('Up to /ims, which is left out.'),
  // YAML reads 1.2 as a number.
  version: z.preprocess((it) => (typeof it === 'number' ? String(it) : it), z.enum(['1.1', '1.2'])),
  tokenUrl: publicUrlField.optional().describe('For clientId and clientSecret under OAuth 2.'),
  scope: z
    .string()
    .max(1000)
    .optional()
    .describe("By default, the version's roster-core.readonly."),
  oauth1: z.boolean().default(false).describe('Sign calls with clientId and clientSecret instead.'),
  pageSize: z.int().min(1).max(10_000).default(500),
  matriculaField: z
    .string()
    .regex(
      /^(identifier|sourcedId|username|email|userMasterIdentifier|userIds:.{1,64})$/,
      'must be identifier, sourcedId, username, email, userMasterIdentifier or userIds:TYPE',
    )
    .optional()
    .describe('By default identifier, or sourcedId where that is blank.'),
  maxDeactivationShare: z.number().min(0).max(1).default(0.2),
  fullPullEveryHours: z.number().positive().max(8760).default(24),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = tokenOrClientSchema;
export type Secrets = z.infer<typeof secretsSchema>;

export const inputSchema = z.strictObject({
  mode: z
    .enum(['full', 'delta'])
    .optional()
    .describe('By default full. Scheduled runs are deltas, with a full pull every so often.'),
  allowMassDeactivation: z.boolean().default(false),
});

export type RosterTask = Task<Settings, Secrets, z.infer<typeof inputSchema>>;

export function checkLogin({
  settings,
  secrets,
}: Config<Settings, Secrets>): Record<string, string | false> {
  const hasClient = Boolean(secrets.clientId && secrets.clientSecret);
  return {
    secrets:
      Boolean(secrets.token) === hasClient && 'must be either token, or clientId and clientSecret',
    'settings.tokenUrl':
      hasClient &&
      !settings.oauth1 &&
      !settings.tokenUrl &&
      'is required with clientId, unless oauth1 is true',
  };
}
