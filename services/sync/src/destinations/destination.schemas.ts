import { X509Certificate } from 'node:crypto';
import { complaint, timeField } from '@catraca/platform';
import { z } from 'zod';
import { messageSchema } from '../connections/messages.js';
import { COLUMN_TYPES } from './databases/user-database.js';
import { isReservedPrefix, TABLE_PREFIX } from './tables/names.js';

/** TLS would ignore one that it cannot read. */
function isCertificate(pem: string): boolean {
  try {
    return Boolean(new X509Certificate(pem));
  } catch {
    return false;
  }
}

const tablePrefixField = z
  .string()
  .regex(
    TABLE_PREFIX,
    complaint(
      'not_a_table_prefix',
      'must be up to 32 lower-case letters and digits, with single underscores between them',
    ),
  )
  .refine(
    (prefix) => !isReservedPrefix(prefix),
    complaint('reserved_table_prefix', "is kept for Catraca's own tables"),
  );

export const destinationSettingsSchema = z
  .strictObject({
    url: z
      .string()
      .trim()
      .max(2000)
      .describe('postgres://user@host:5432/database?schema=NAME, or mysql://user@host/database.'),
    password: z
      .string()
      .max(2000)
      .optional()
      .describe(
        'Encrypted at rest, and never sent back. If the URL is unchanged, it may be left out.',
      ),
    certificateAuthority: z
      .string()
      .max(500_000)
      .refine(isCertificate, complaint('not_a_certificate', 'must hold certificates in PEM'))
      .nullish()
      .describe('The certificates to trust instead of the public ones, in PEM.'),
    tablePrefix: tablePrefixField
      .optional()
      .describe("Begins each table's name. At first the connection's name."),
  })
  .meta({ id: 'DestinationSettings' });
export type DestinationSettings = z.infer<typeof destinationSettingsSchema>;

const tableSchema = z.object({
  kind: z.string(),
  name: z.string(),
  columns: z.array(z.object({ field: z.string(), name: z.string(), type: z.enum(COLUMN_TYPES) })),
});

export const destinationSchema = z
  .object({
    url: z.string().describe('With the TLS that is in force, and no password.'),
    certificateAuthority: z.string().nullable(),
    tablePrefix: z.string(),
    state: z.enum(['copying', 'behind', 'in_step', 'failing']),
    lag: z.object({
      changes: z.int().describe('Changes that are not in the tables yet.'),
      seconds: z.int().describe('How long the oldest of them has waited.'),
    }),
    cause: messageSchema.nullable().describe('Why it is failing.'),
    warnings: z.array(messageSchema).describe('What is only in the column _data.'),
    tables: z.array(tableSchema),
    reachedAt: timeField.nullable().describe('When the tables were last written or checked.'),
    updatedAt: timeField,
  })
  .meta({ id: 'Destination' });
export type DestinationView = z.infer<typeof destinationSchema>;

export const leavingSchema = z.object({
  dropTables: z
    .boolean()
    .default(false)
    .describe('Drops the tables that are left behind, which later erasures would miss.'),
});
export type Leaving = z.infer<typeof leavingSchema>;
