import { pick } from 'es-toolkit';

/** The part of JSON Schema that the connectors use. The server validates; this only shapes a form. */
export interface Schema {
  type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean';
  description?: string;
  default?: unknown;
  const?: string;
  enum?: string[];
  format?: string;
  contentMediaType?: string;
  maxLength?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  /** Objects told apart by their `kind`. */
  oneOf?: Schema[];
  anyOf?: Schema[];
}

export type Values = Record<string, unknown>;

export interface FieldProps<Value = unknown> {
  schema: Schema;
  /** As the API names the field in an error: `settings.paging.next`. */
  path: string;
  required?: boolean;
  /** Undefined is left out of the request, and so takes the server's default. */
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
}

export const kindOf = (variant: Schema): string => variant.properties?.kind?.const ?? '';

/** The same object with only these properties, in this order. */
export function withProperties(schema: Schema, names: string[]): Schema {
  return { ...schema, properties: pick(schema.properties ?? {}, names) };
}

/** An object with nothing in it is left out too. */
export function withValue(
  values: Values | undefined,
  name: string,
  value: unknown,
): Values | undefined {
  const entries = Object.entries({ ...values, [name]: value }).filter(([, it]) => it !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
