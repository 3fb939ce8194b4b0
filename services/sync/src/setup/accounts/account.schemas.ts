import { cursorField, pageQuerySchema, textField } from '@catraca/platform';
import { z } from 'zod';
import { accountsField } from '../connection.schemas.js';

export const accountQuerySchema = pageQuerySchema.extend({
  search: textField(200).optional().describe('Words in the id or the name.'),
  cursor: cursorField(/^[\w-]{1,700}$/),
});
export type AccountQuery = z.infer<typeof accountQuerySchema>;

export const accountIdSchema = z.strictObject({ id: z.string().min(1).max(128) });

const namedSchema = z.object({ id: z.string(), name: z.string().optional() });

export const accountViewSchema = namedSchema
  .extend({
    origin: z
      .enum(['given', 'found', 'listed', 'implied'])
      .describe("A person, the provider, the connector's own list, or the lack of any other."),
    fields: z.record(z.string(), z.unknown()),
  })
  .meta({ id: 'Account' });
export type AccountView = z.infer<typeof accountViewSchema>;

export const comparedSchema = z.strictObject({ accounts: accountsField });

const someSchema = z.object({ count: z.int(), first: z.array(namedSchema) });

export const comparisonSchema = z
  .object({ added: someSchema, removed: someSchema, kept: z.int() })
  .meta({ id: 'AccountComparison' });
export type Comparison = z.infer<typeof comparisonSchema>;
