import { isAbsolute } from 'node:path';
import { createSecureContext } from 'node:tls';
import {
  addComplaint,
  httpUrlField,
  publicUrlField,
  secretField,
  textField,
  timeZoneField,
  z,
  type Config,
  type Request,
  type Task,
} from '@catraca/connector-kit';
import { readInvoiceKey } from '@catraca/connector-kit/fiscal';
import { valueProblem } from '@catraca/connector-kit/lists';

const MAX_KEYS = 100_000;

export const DUE_NUMBER = /^\d{2}BR\d{10}$/;
export const SIDE_CALLS = ['suspension', 'exemption', 'requirements'] as const;
export type SideCall = (typeof SIDE_CALLS)[number];

const certificateField = z.string().min(1).max(65_536);

export const settingsSchema = z.strictObject({
  baseUrl: publicUrlField
    .refine((url) => !/\/(due|portal)\/api|[?#]/.test(url), 'must end before /due or /portal')
    .describe('Such as https://portalunico.siscomex.gov.br.'),
  role: z
    .string()
    .regex(/^[A-Z_]{1,32}$/, 'must be a Role-Type, such as IMPEXP')
    .default('IMPEXP'),
  keysFrom: z
    .union(
      [publicUrlField, z.string().max(2000).refine(isAbsolute)],
      'must be an absolute path on the server, or a URL with no secret in it',
    )
    .optional()
    .describe('A CSV or XLSX list of NF-e keys, read again by every job that is given none.'),
  sideCalls: z
    .array(z.enum(SIDE_CALLS))
    .max(SIDE_CALLS.length)
    .optional()
    .describe('By default suspension and requirements, and exemption where a DU-E links to it.'),
  refreshLimit: z
    .int()
    .min(10)
    .max(MAX_KEYS)
    .default(500)
    .describe('How many stored answers a scheduled run checks again.'),
  user: textField(64)
    .optional()
    .describe("Any label. Connections with the same one share a quota, as one person's keys do."),
  ca: certificateField.optional().describe("PEM authorities to trust instead of Node's own."),
  timeZone: timeZoneField.default('America/Sao_Paulo').describe('Of the times that blocks quote.'),
  loginIntervalSeconds: z.number().min(0.1).max(3600).default(60),
  outageWaitSeconds: z.number().min(0.1).max(3600).default(30),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = z.strictObject({
  clientId: secretField.optional(),
  clientSecret: secretField.optional(),
  certificate: certificateField.optional().describe('A .pfx file in base64, or PEM.'),
  privateKey: certificateField.optional().describe('With a PEM certificate that lacks its key.'),
  passphrase: z.string().max(1000).optional(),
  keysFrom: httpUrlField.optional().describe('In place of the setting, for a URL that is secret.'),
});
export type Secrets = z.infer<typeof secretsSchema>;

const invoiceKeyField = z.union([z.string().max(200), z.number()]).transform((given, context) => {
  const reading = readInvoiceKey(given);
  if ('id' in reading) return reading.id;
  addComplaint(context, valueProblem(String(given), reading.problem));
  return z.NEVER;
});

const dueNumberField = z
  .string()
  .transform((given) => given.replace(/[\s-]/g, '').toUpperCase())
  .refine((number) => DUE_NUMBER.test(number), 'must be a DU-E number, such as 19BR0000056196');

export const inputSchema = z.strictObject({
  invoiceKeys: z.array(invoiceKeyField).min(1).max(MAX_KEYS).optional(),
  dueNumbers: z
    .array(dueNumberField)
    .min(1)
    .max(1000)
    .optional()
    .describe('Read these whole, whatever their status and revision, ahead of other jobs.'),
});
export type Input = z.infer<typeof inputSchema>;

export type PortalTask = Task<Settings, Secrets, Input>;

export function tlsOf({ settings: { ca }, secrets }: Config<Settings, Secrets>): Request['tls'] {
  const { certificate, privateKey, passphrase } = secrets;
  if (!certificate) return ca ? { ca } : {};
  return certificate.includes('-----BEGIN')
    ? { ca, passphrase, cert: certificate, key: privateKey ?? certificate }
    : { ca, passphrase, pfx: certificate };
}

function certificateProblem(config: Config<Settings, Secrets>): string | false {
  if (!config.settings.baseUrl.startsWith('https:')) return 'needs an https:// baseUrl';
  const { pfx, ...tls } = tlsOf(config) ?? {};
  try {
    createSecureContext({ ...tls, pfx: pfx && Buffer.from(pfx, 'base64') });
    return false;
  } catch (error) {
    return (
      `cannot be opened (${(error as Error).message}). Check the passphrase; ` +
      'a .pfx with old encryption must be converted with "openssl pkcs12 -legacy"'
    );
  }
}

export function checkLogin(config: Config<Settings, Secrets>): Record<string, string | false> {
  const { clientId, clientSecret, certificate } = config.secrets;
  const keyProblem = (value: string | undefined): string | false =>
    certificate
      ? Boolean(value) && 'does not go with a certificate'
      : !value && 'is required, unless there is a certificate';
  return {
    'secrets.clientId': keyProblem(clientId),
    'secrets.clientSecret': keyProblem(clientSecret),
    'secrets.certificate': Boolean(certificate) && certificateProblem(config),
  };
}
