import {
  canonicalJson,
  publicUrlField,
  secretField,
  timeZoneField,
  tokenOrClientSchema,
  z,
  type Task,
} from '@catraca/connector-kit';

const MAX_STREAMS = 50;
const MAX_BODY_LENGTH = 20_000;

const name = z.string().min(1).max(100);
const path = z.string().max(200).describe("Field names joined by dots. -1 is a list's last item.");
const headerName = z.string().regex(/^[\w-]{1,100}$/, 'must be the name of a header');
const anyPaging = {
  total: path.optional(),
  sizeParam: name.optional(),
  size: z.int().min(1).max(100_000).optional(),
  appendOnly: z
    .boolean()
    .optional()
    .describe('Rows are never removed or moved, so no call is spent to see whether they slid.'),
};

const pagingSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('cursor'),
    param: name.default('cursor'),
    next: path,
    more: path.optional(),
    ...anyPaging,
  }),
  z.strictObject({
    kind: z.literal('page'),
    param: name.default('page'),
    start: z.int().min(0).default(1),
    ...anyPaging,
  }),
  z.strictObject({
    kind: z.literal('offset'),
    param: name.default('offset'),
    start: z.int().min(0).default(0),
    ...anyPaging,
  }),
  z.strictObject({ kind: z.literal('link'), next: path.optional(), ...anyPaging }),
  z.strictObject({ kind: z.literal('none') }),
]);
export type Paging = Exclude<z.infer<typeof pagingSchema>, { kind: 'none' }>;

const authSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('bearer') }),
  z.strictObject({ kind: z.literal('header'), name: headerName }),
  z.strictObject({ kind: z.literal('query'), param: name }),
  z.strictObject({ kind: z.literal('basic') }),
  z.strictObject({
    kind: z.literal('oauth'),
    tokenUrl: publicUrlField,
    scope: z.string().max(1000).optional(),
    credentialsIn: z
      .enum(['header', 'body'])
      .optional()
      .describe('By default, wherever the provider takes them.'),
  }),
]);

const watermarkSchema = z.strictObject({
  param: name,
  field: path.describe('Where an item has its time of change, or its sequence number.'),
  overlap: z
    .union(
      [z.string().regex(/^\d{1,6}[smhd]$/), z.int().min(0)],
      'must be a duration such as "5m", or a number',
    )
    .optional()
    .describe('How far before the watermark to start. "5m" by default for times, 1 for numbers.'),
  format: z
    .string()
    .max(100)
    .regex(
      /^(iso|date|unix|unix-ms|http)$|^(?!.*(YY|DD))(?=.*yy)(?=.*M)(?=.*d)/,
      'must be iso, date, unix, unix-ms, http, or a pattern such as dd/MM/yyyy HH:mm:ss',
    )
    .optional()
    .describe("How to write the time. By default, as the item's."),
  timeZone: timeZoneField.optional().describe('Of a date or a pattern.'),
  template: z
    .string()
    .max(1000)
    .includes('{watermark}', 'must hold {watermark}')
    .optional()
    .describe('Such as: Modified ge {watermark}'),
});
export type WatermarkSettings = z.infer<typeof watermarkSchema>;

function isSmall(body: unknown): boolean {
  try {
    return canonicalJson(body).length <= MAX_BODY_LENGTH;
  } catch {
    return false;
  }
}

const listSchema = z.strictObject({
  url: publicUrlField
    .refine((url) => !new URL(url).host.includes('{'), 'may hold {…} only in its path or query')
    .describe('It may hold {account}.'),
  items: path.default('').describe('Where the reply has its list. Empty if the reply is the list.'),
  key: z
    .union([path.min(1), z.array(path.min(1)).min(1).max(8)], 'must be a path, or a list of paths')
    .default('id'),
  paging: pagingSchema.optional(),
  watermark: watermarkSchema.optional(),
  method: z.enum(['GET', 'POST']).optional().describe('POST if there is a body, or else GET.'),
  body: z
    .record(z.string(), z.unknown(), 'must be a JSON object')
    .refine(isSmall, `must have at most ${MAX_BODY_LENGTH} characters and 64 levels`)
    .optional()
    .meta({ contentMediaType: 'application/json' }),
  paramsIn: z
    .enum(['query', 'body'])
    .optional()
    .describe('Where paging and the watermark go. By default, in the body if there is one.'),
});
export const LIST_FIELDS = listSchema.keyof().options;

const streamName = z
  .string()
  .regex(/^\w[\w.-]{0,31}$/, 'must be up to 32 letters, digits, dots, hyphens or underscores');

const streamSchema = z.strictObject({
  name: streamName.describe('The kind of its records.'),
  ...listSchema.shape,
  parent: streamName
    .optional()
    .describe('It is read for each record of that stream, whose fields are {parent.FIELD}.'),
  trackDeletions: z
    .boolean()
    .optional()
    .meta({ default: true })
    .describe('False for an endpoint that shows only recent rows.'),
  onlyChangedParents: z
    .boolean()
    .optional()
    .describe("Skip the parents that their stream's watermark leaves out."),
});
export type Stream = z.infer<typeof streamSchema>;

const { url, items, key, paging, ...rarer } = listSchema.shape;

/** In the order of the console's form. */
export const settingsSchema = z.strictObject({
  url: url.optional(),
  items,
  key,
  paging,
  auth: authSchema.default({ kind: 'bearer' }),
  streams: z
    .array(streamSchema)
    .min(1)
    .max(MAX_STREAMS)
    .optional()
    .describe('Several lists, in place of the one at url.'),
  headers: z
    .record(
      headerName.refine(
        (it) => !/auth|cookie|key|token|secret/i.test(it),
        'must not be a credential: use auth',
      ),
      z.string().regex(/^[ -~]{0,1000}$/, 'must be printable ASCII'),
    )
    .optional(),
  ...rarer,
  rateLimitText: z
    .string()
    .min(3)
    .max(200)
    .optional()
    .describe('A refusal whose body holds this text is a rate limit.'),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = tokenOrClientSchema.extend({
  refreshToken: secretField.optional(),
  username: z
    .string()
    .trim()
    .max(1000)
    .regex(/^[^:]+$/, 'must be text with no colon')
    .optional(),
  password: z.string().max(1000).optional(),
});
export type Secrets = z.infer<typeof secretsSchema>;

export const inputSchema = z.strictObject({
  full: z.boolean().default(false).describe('Ignore the watermark and read everything.'),
});

export type HttpTask = Task<Settings, Secrets, z.infer<typeof inputSchema>>;
