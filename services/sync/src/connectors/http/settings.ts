import { z } from 'zod';
import type { Config, Task } from '../connector.js';
import { publicUrlField, tokenOrClientSchema } from '../fields.js';

const name = z.string().min(1).max(100);
const path = z.string().max(200).describe('Field names joined by dots.');
const headerName = z.string().regex(/^[\w-]{1,100}$/, 'must be the name of a header');
const size = { sizeParam: name.optional(), size: z.int().min(1).max(100_000).optional() };

const pagingSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('cursor'),
    param: name.default('cursor'),
    next: path,
    more: path.optional(),
    ...size,
  }),
  z.strictObject({
    kind: z.literal('page'),
    param: name.default('page'),
    start: z.int().min(0).default(1),
    total: path.optional(),
    ...size,
  }),
  z.strictObject({
    kind: z.literal('offset'),
    param: name.default('offset'),
    start: z.int().min(0).default(0),
    total: path.optional(),
    ...size,
  }),
  z.strictObject({ kind: z.literal('link'), next: path.optional(), ...size }),
]);
export type Paging = z.infer<typeof pagingSchema>;

const authSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('bearer') }),
  z.strictObject({ kind: z.literal('header'), name: headerName }),
  z.strictObject({ kind: z.literal('query'), param: name }),
  z.strictObject({
    kind: z.literal('oauth'),
    tokenUrl: publicUrlField,
    scope: z.string().max(1000).optional(),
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
});
export type WatermarkSettings = z.infer<typeof watermarkSchema>;

export const settingsSchema = z.strictObject({
  url: publicUrlField
    .refine(
      (url) => !new URL(url).host.includes('{'),
      'may hold {account} only in its path or query',
    )
    .describe('It may hold {account}.'),
  items: path.default('').describe('Where the reply has its list. Empty if the reply is the list.'),
  key: path.min(1).default('id'),
  paging: pagingSchema.optional(),
  auth: authSchema.default({ kind: 'bearer' }),
  headers: z
    .record(
      headerName.refine(
        (it) => !/auth|cookie|key|token|secret/i.test(it),
        'must not be a credential: use auth',
      ),
      z.string().regex(/^[ -~]{0,1000}$/, 'must be printable ASCII'),
    )
    .optional(),
  watermark: watermarkSchema.optional(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = tokenOrClientSchema;
export type Secrets = z.infer<typeof secretsSchema>;

export const inputSchema = z.strictObject({
  full: z.boolean().default(false).describe('Ignore the watermark and read everything.'),
});

export type HttpTask = Task<Settings, Secrets, z.infer<typeof inputSchema>>;

export function checkAuth({
  settings,
  secrets,
}: Config<Settings, Secrets>): Record<string, string | false> {
  const { kind } = settings.auth;
  const needsToken = kind === 'header' || kind === 'query';
  const client = (value: string | undefined): string | false =>
    (kind === 'oauth') !== Boolean(value) && 'goes with, and only with, the auth kind "oauth"';
  return {
    'secrets.token': needsToken && !secrets.token && `is required with the auth kind "${kind}"`,
    'secrets.clientId': client(secrets.clientId),
    'secrets.clientSecret': client(secrets.clientSecret),
  };
}
