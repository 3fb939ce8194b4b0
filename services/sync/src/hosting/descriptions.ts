import type { Action, Roles } from '@catraca/connector-kit';
import { ROLES, type Role } from '@catraca/platform';
import { z } from 'zod';

// What the API tells of the things that a connector declares.

export const jsonSchemaField = z.record(z.string(), z.unknown()).describe('A JSON Schema.');

/** A schema that has an id would be replaced by a `$ref`, which every form would have to follow. */
const metadata = Object.assign(z.registry<z.GlobalMeta>(), {
  get(schema: z.core.$ZodType): z.GlobalMeta {
    const { id, ...rest } = z.globalRegistry.get(schema) ?? {};
    return rest;
  },
});

export const toJsonSchema = (
  schema: z.ZodType,
  io: 'input' | 'output' = 'input',
): Record<string, unknown> => z.toJSONSchema(schema, { io, metadata, unrepresentable: 'any' });

export const wordsSchema = z
  .object({ en: z.string(), pt: z.string().optional() })
  .meta({ id: 'Words' });

export const wordsByName = z.record(z.string(), wordsSchema);

export const actionSchema = z
  .object({
    name: z.string(),
    label: wordsSchema.optional(),
    roles: z.array(z.enum(ROLES)),
    input: jsonSchemaField,
    output: jsonSchemaField.optional(),
  })
  .meta({ id: 'ConnectorAction' });
export type ActionView = z.infer<typeof actionSchema>;

/** Staff have no part in sync, so a connector that names them means operators. */
export const rolesOf = ({ roles }: { roles: Roles }): [Role, ...Role[]] =>
  roles.every((role) => role === 'admin') ? ['admin'] : ['admin', 'operator'];

export function describeAction(action: Action): ActionView {
  const { name, label, input, output } = action;
  return {
    name,
    label,
    roles: rolesOf(action),
    input: toJsonSchema(input),
    output: output && toJsonSchema(output, 'output'),
  };
}
