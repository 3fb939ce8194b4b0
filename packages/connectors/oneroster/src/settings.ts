import {
  complaint,
  labelledObject,
  publicUrlField,
  tokenOrClientSchema,
  words,
  z,
  type Config,
  type Task,
} from '@catraca/connector-kit';

const fields = labelledObject({
  labels: {
    version: words('Version', 'Versão'),
    oauth1: words('Sign calls with OAuth 1', 'Assinar chamadas com OAuth 1'),
    matriculaField: words('Matrícula field', 'Campo da matrícula'),
    classes: words('Read classes and enrolments', 'Ler turmas e matrículas em turmas'),
    classField: words("Field of a class's code", 'Campo do código da turma'),
    maxDeactivationShare: words('Largest share to deactivate', 'Maior fração a desativar'),
    fullPullEveryHours: words('Hours between full pulls', 'Horas entre leituras completas'),
    mode: words('Mode', 'Modo'),
    allowMassDeactivation: words('Allow mass deactivation', 'Permitir desativação em massa'),
  },
  hints: {
    baseUrl: words('Up to /ims, which is left out.', 'Até /ims, que fica de fora.'),
    tokenUrl: words(
      'For a client ID and secret under OAuth 2.',
      'Para client ID e secret com OAuth 2.',
    ),
    scope: words('Empty for roster-core.readonly.', 'Em branco para roster-core.readonly.'),
    oauth1: words('With the client ID and secret.', 'Com o client ID e o secret.'),
    matriculaField: words(
      'By default identifier, or sourcedId where that is blank.',
      'Por padrão, identifier; se estiver vazio, sourcedId.',
    ),
    classField: words(
      'By default classCode, or sourcedId where that is blank.',
      'Por padrão, classCode; se estiver vazio, sourcedId.',
    ),
    mode: words(
      'By default everyone; scheduled runs mostly read changes.',
      'Por padrão, todos; execuções agendadas em geral leem só alterações.',
    ),
  },
  options: {
    mode: { full: words('Everyone', 'Todos'), delta: words('Only changes', 'Só alterações') },
  },
});

const MATRICULA_FIELD =
  /^(identifier|sourcedId|username|email|userMasterIdentifier|userIds:.{1,64})$/;
const NOT_A_MATRICULA_FIELD = complaint(
  'not_a_matricula_field',
  'must be identifier, sourcedId, username, email, userMasterIdentifier or userIds:TYPE',
);

export const settingsSchema = fields({
  baseUrl: publicUrlField.refine(
    (url) => !/\/ims\/oneroster|[?#]/.test(url),
    complaint('not_a_roster_url', 'must end before /ims, with no query'),
  ),
  // YAML reads 1.2 as a number.
  version: z.preprocess((it) => (typeof it === 'number' ? String(it) : it), z.enum(['1.1', '1.2'])),
  tokenUrl: publicUrlField.optional(),
  scope: z.string().max(1000).optional(),
  oauth1: z.boolean().default(false),
  pageSize: z.int().min(1).max(10_000).default(500),
  matriculaField: z.string().regex(MATRICULA_FIELD, NOT_A_MATRICULA_FIELD).optional(),
  // A connection that an earlier release saved has none, so only false turns it off.
  classes: z.boolean().default(true),
  classField: z.enum(['classCode', 'sourcedId', 'title']).optional(),
  maxDeactivationShare: z.number().min(0).max(1).default(0.2),
  fullPullEveryHours: z.number().positive().max(8760).default(24),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = fields(tokenOrClientSchema.shape);
export type Secrets = z.infer<typeof secretsSchema>;

export const inputSchema = fields({
  mode: z.enum(['full', 'delta']).optional(),
  allowMassDeactivation: z.boolean().default(false),
});

export type RosterTask = Task<Settings, Secrets, z.infer<typeof inputSchema>>;

export function checkLogin(config: Config<Settings, Secrets>): Record<string, string | false> {
  const { settings, secrets } = config;
  const hasClient = Boolean(secrets.clientId && secrets.clientSecret);
  const needsUrl = hasClient && !settings.oauth1 && !settings.tokenUrl;
  return {
    secrets:
      Boolean(secrets.token) === hasClient &&
      complaint('token_or_client', 'must be either token, or clientId and clientSecret'),
    'settings.tokenUrl':
      needsUrl &&
      complaint('token_url_required', 'is required with clientId, unless oauth1 is true'),
  };
}
