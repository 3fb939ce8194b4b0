import {
  canonicalJson,
  complaint,
  publicUrlField,
  secretField,
  timeZoneField,
  tokenOrClientSchema,
  z,
  type Task,
} from '@catraca/connector-kit';
import { AUTH_HEADER, fields } from './words.js';

const MAX_STREAMS = 50;
const MAX_BODY_LENGTH = 20_000;

const name = z.string().min(1).max(100);
const path = z.string().max(200);
const headerName = z
  .string()
  .regex(/^[\w-]{1,100}$/, complaint('not_a_header_name', 'must be the name of a header'));
const anyPaging = {
  total: path.optional(),
  sizeParam: name.optional(),
  size: z.int().min(1).max(100_000).optional(),
  appendOnly: z.boolean().optional(),
};

const pagingSchema = z.discriminatedUnion('kind', [
  fields({
    kind: z.literal('cursor'),
    param: name.default('cursor'),
    next: path,
    more: path.optional(),
    ...anyPaging,
  }),
  fields({
    kind: z.literal('page'),
    param: name.default('page'),
    start: z.int().min(0).default(1),
    ...anyPaging,
  }),
  fields({
    kind: z.literal('offset'),
    param: name.default('offset'),
    start: z.int().min(0).default(0),
    ...anyPaging,
  }),
  fields({ kind: z.literal('link'), next: path.optional(), ...anyPaging }),
  fields({ kind: z.literal('none') }),
]);
export type Paging = Exclude<z.infer<typeof pagingSchema>, { kind: 'none' }>;

const authSchema = z.discriminatedUnion('kind', [
  fields({ kind: z.literal('bearer') }),
  fields({ kind: z.literal('header'), name: headerName }, AUTH_HEADER),
  fields({ kind: z.literal('query'), param: name }),
  fields({ kind: z.literal('basic') }),
  fields({
    kind: z.literal('oauth'),
    tokenUrl: publicUrlField,
    scope: z.string().max(1000).optional(),
    credentialsIn: z.enum(['header', 'body']).optional(),
  }),
]);

const NOT_A_FORMAT = complaint(
  'not_a_time_format',
  'must be iso, date, unix, unix-ms, http, or a pattern such as dd/MM/yyyy HH:mm:ss',
);

const watermarkSchema = fields({
  param: name,
  field: path,
  overlap: z
    .union(
      [z.string().regex(/^\d{1,6}[smhd]$/), z.int().min(0)],
      complaint('not_an_overlap', 'must be a duration such as "5m", or a number'),
    )
    .optional(),
  format: z
    .string()
    .max(100)
    .regex(/^(iso|date|unix|unix-ms|http)$|^(?!.*(YY|DD))(?=.*yy)(?=.*M)(?=.*d)/, NOT_A_FORMAT)
    .optional(),
  timeZone: timeZoneField.optional(),
  template: z
    .string()
    .max(1000)
    .includes('{watermark}', complaint('no_watermark_placeholder', 'must hold {watermark}'))
    .optional(),
});
export type WatermarkSettings = z.infer<typeof watermarkSchema>;

function isSmall(body: unknown): boolean {
  try {
    return canonicalJson(body).length <= MAX_BODY_LENGTH;
  } catch {
    return false;
  }
}

const listSchema = fields({
  url: publicUrlField.refine(
    (url) => !new URL(url).host.includes('{'),
    complaint('placeholder_in_host', 'may hold {…} only in its path or query'),
  ),
  items: path.default(''),
  key: z
    .union(
      [path.min(1), z.array(path.min(1)).min(1).max(8)],
      complaint('not_a_key_path', 'must be a path, or a list of paths'),
    )
    .default('id'),
  paging: pagingSchema.optional(),
  watermark: watermarkSchema.optional(),
  method: z.enum(['GET', 'POST']).optional(),
  body: z
    .record(z.string(), z.unknown(), complaint('not_a_json_object', 'must be a JSON object'))
    .refine(
      isSmall,
      complaint(
        'request_body_too_large',
        `must have at most ${MAX_BODY_LENGTH} characters and 64 levels`,
        { most: MAX_BODY_LENGTH },
      ),
    )
    .optional()
    .meta({ contentMediaType: 'application/json' }),
  paramsIn: z.enum(['query', 'body']).optional(),
});
export const LIST_FIELDS = listSchema.keyof().options;

const streamName = z
  .string()
  .regex(
    /^\w[\w.-]{0,31}$/,
    complaint(
      'not_a_stream_name',
      'must be up to 32 letters, digits, dots, hyphens or underscores',
    ),
  );

const streamSchema = fields({
  name: streamName,
  ...listSchema.shape,
  parent: streamName.optional(),
  trackDeletions: z.boolean().optional().meta({ default: true }),
  onlyChangedParents: z.boolean().optional(),
}).meta({ 'x-shown': ['name', 'parent', 'url', 'items', 'key', 'paging'] });
export type Stream = z.infer<typeof streamSchema>;

export const settingsSchema = fields({
  ...listSchema.shape,
  url: listSchema.shape.url.optional(),
  auth: authSchema.default({ kind: 'bearer' }),
  streams: z.array(streamSchema).min(1).max(MAX_STREAMS).optional(),
  headers: z
    .record(
      headerName.refine(
        (it) => !/auth|cookie|key|token|secret/i.test(it),
        complaint('header_is_credential', 'must not be a credential: use auth'),
      ),
      z.string().regex(/^[ -~]{0,1000}$/, complaint('header_not_ascii', 'must be printable ASCII')),
    )
    .optional(),
  rateLimitText: z.string().min(3).max(200).optional(),
}).meta({ 'x-shown': ['url', 'items', 'key', 'paging', 'auth'] });
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = fields({
  ...tokenOrClientSchema.shape,
  refreshToken: secretField.optional(),
  username: z
    .string()
    .trim()
    .max(1000)
    .regex(/^[^:]+$/, complaint('username_has_colon', 'must be text with no colon'))
    .optional(),
  password: z.string().max(1000).optional(),
});
export type Secrets = z.infer<typeof secretsSchema>;

export const inputSchema = fields({
  full: z.boolean().default(false),
});

export type HttpTask = Task<Settings, Secrets, z.infer<typeof inputSchema>>;
