import { isAbsolute } from 'node:path';
import {
  addComplaint,
  complaint,
  httpUrlField,
  labelledObject,
  publicUrlField,
  secretField,
  textField,
  timeZoneField,
  words,
  z,
  type Task,
  type Words,
} from '@catraca/connector-kit';
import { readInvoiceKey } from '@catraca/connector-kit/fiscal';
import { valueProblem } from '@catraca/connector-kit/lists';

const MAX_KEYS = 100_000;

export const PORTAL_ZONE = 'America/Sao_Paulo';
export const DUE_NUMBER = /^\d{2}BR\d{10}$/;
export const SIDE_CALLS = ['suspension', 'exemption', 'requirements'] as const;
export type SideCall = (typeof SIDE_CALLS)[number];

export const SIDE_CALL_LABELS: Record<SideCall, Words> = {
  suspension: words('Drawback suspension', 'Drawback suspensão'),
  exemption: words('Drawback exemption', 'Drawback isenção'),
  requirements: words('Requirements', 'Exigências'),
};

const fields = labelledObject({
  labels: {
    role: words('Role', 'Perfil'),
    keysFrom: words('List of NF-e keys', 'Lista de chaves de NF-e'),
    sideCalls: words('Also read', 'Ler também'),
    refreshLimit: words('Answers checked again in a run', 'Respostas reconferidas por execução'),
    user: words('Quota’s label', 'Rótulo da cota'),
    ca: words('Certificate authorities', 'Autoridades certificadoras'),
    loginIntervalSeconds: words('Seconds between logins', 'Segundos entre logins'),
    outageWaitSeconds: words(
      'Seconds to wait in an outage',
      'Segundos de espera em indisponibilidade',
    ),
    certificate: words('Certificate', 'Certificado'),
    privateKey: words('Private key', 'Chave privada'),
    passphrase: words('Passphrase', 'Senha do certificado'),
    invoiceKeys: words('NF-e keys', 'Chaves de NF-e'),
    dueNumbers: words('DU-E numbers', 'Números de DU-E'),
  },
  hints: {
    baseUrl: words('https://portalunico.siscomex.gov.br'),
    keysFrom: words(
      'A CSV or XLSX file’s address, read by each job that is given no keys.',
      'Endereço de um CSV ou XLSX, lido por toda tarefa sem chaves.',
    ),
    sideCalls: words(
      'By default suspension and requirements, and exemption where a DU-E has it.',
      'Por padrão, suspensão e exigências, e isenção quando a DU-E a tiver.',
    ),
    refreshLimit: words('By a scheduled run.', 'Em execuções agendadas.'),
    user: words('Connections that have it share a quota.', 'As conexões que o têm dividem a cota.'),
    ca: words('In PEM, in place of the usual ones.', 'Em PEM, no lugar das usuais.'),
    timeZone: words('Of the portal’s blocks, and of workbooks.', 'Dos bloqueios e das planilhas.'),
    invoiceKeys: words('By default, the connection’s list.', 'Por padrão, a lista da conexão.'),
    dueNumbers: words(
      'Read whole, ahead of other jobs.',
      'Lidas por inteiro, à frente de outras tarefas.',
    ),
  },
  options: { sideCalls: SIDE_CALL_LABELS },
  more: { invoiceKeys: { list: 'invoice-keys' } },
});

const SECRETS_HINTS = {
  certificate: words(
    'A .pfx in base64, or PEM, in place of a client ID and secret.',
    'Um .pfx em base64, ou PEM, no lugar de client ID e secret.',
  ),
  privateKey: words(
    'For a PEM certificate that lacks its key.',
    'Para um certificado PEM sem a chave.',
  ),
  keysFrom: words(
    'In place of the setting, if secret.',
    'No lugar da configuração, se for sigilosa.',
  ),
};

const certificateField = z.string().min(1).max(65_536).optional();
const secondsField = z.number().min(0.1).max(3600);
const roleField = z
  .string()
  .regex(/^[A-Z_]{1,32}$/, complaint('siscomex_role', 'must be a Role-Type, such as IMPEXP'));
const sourceField = z.union(
  [publicUrlField, z.string().max(2000).refine(isAbsolute)],
  complaint(
    'siscomex_source',
    'must be an absolute path on the server, or a URL with no secret in it',
  ),
);

export const settingsSchema = fields({
  baseUrl: publicUrlField.refine(
    (url) => !/\/(due|portal)\/api|[?#]/.test(url),
    complaint('siscomex_base_url', 'must end before /due or /portal'),
  ),
  role: roleField.default('IMPEXP'),
  keysFrom: sourceField.optional(),
  sideCalls: z.array(z.enum(SIDE_CALLS)).max(SIDE_CALLS.length).optional(),
  refreshLimit: z.int().min(10).max(MAX_KEYS).default(500),
  user: textField(64).optional(),
  ca: certificateField,
  timeZone: timeZoneField.default(PORTAL_ZONE),
  loginIntervalSeconds: secondsField.default(60),
  outageWaitSeconds: secondsField.default(30),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = fields(
  {
    clientId: secretField.optional(),
    clientSecret: secretField.optional(),
    certificate: certificateField,
    privateKey: certificateField,
    passphrase: z.string().max(1000).optional(),
    keysFrom: httpUrlField.optional(),
  },
  { hints: SECRETS_HINTS },
);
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
  .refine(
    (number) => DUE_NUMBER.test(number),
    complaint('siscomex_due_number', 'must be a DU-E number, such as 19BR0000056196'),
  );

export const inputSchema = fields({
  invoiceKeys: z.array(invoiceKeyField).min(1).max(MAX_KEYS).optional(),
  dueNumbers: z.array(dueNumberField).min(1).max(1000).optional(),
});
export type Input = z.infer<typeof inputSchema>;

export type PortalTask = Task<Settings, Secrets, Input>;
