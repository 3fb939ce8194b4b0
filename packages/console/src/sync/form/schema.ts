import type { Words } from '@catraca/api-client';
import { difference, intersection, pick } from 'es-toolkit';
import { entryOf } from '../entry-of.js';

/**
 * The part of JSON Schema that shapes a form; the server validates. The `x-` keywords are described by
 * the connector kit's `FieldWords`.
 */
export interface Schema {
  type?: string;
  description?: string;
  default?: unknown;
  const?: string;
  enum?: (string | number)[];
  format?: string;
  contentMediaType?: string;
  maxLength?: number;
  maxItems?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  /** Objects told apart by one constant field. */
  oneOf?: Schema[];
  anyOf?: Schema[];
  'x-label'?: Words;
  'x-hint'?: Words;
  'x-options'?: Record<string, Words>;
  'x-list'?: string;
  'x-documents'?: true;
  'x-job'?: true;
  'x-when'?: { setting: string; is: string[] };
  'x-shown'?: string[];
  'x-item'?: Words;
  'x-add'?: Words;
  'x-replaces'?: { label: Words; hint?: Words; first?: Values; required?: string[] };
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

export const namesIn = (schema?: Schema): string[] => Object.keys(schema?.properties ?? {});

/** A field that may be null is drawn like one that may not. */
function withoutNull({ anyOf, ...schema }: Schema): Schema {
  const others = anyOf?.filter(({ type }) => type !== 'null');
  return others?.length === 1 ? { ...others[0], ...schema } : { ...schema, anyOf: others };
}

/** The field that tells a union's variants apart, as a choice among them. */
export function discriminatorOf({ oneOf = [] }: Schema): [name: string, choice: Schema] {
  const isConstant = (name: string): boolean => oneOf.every((it) => it.properties?.[name]?.const);
  const name = namesIn(oneOf[0]).find(isConstant) ?? '';
  const fields = oneOf.map((it) => it.properties?.[name] ?? {});
  const choice = fields.reduce<Schema>(
    (all, it) => ({ ...it, ...all, 'x-options': { ...it['x-options'], ...all['x-options'] } }),
    { enum: fields.map((it) => it.const ?? '') },
  );
  return [name, choice];
}

/** An array's item, or an object's field, in whichever variant has it. */
export function partOf(schema: Schema, name: string): Schema {
  const { items, oneOf = [] } = schema;
  const fields = [schema, ...oneOf].flatMap((it) => entryOf(it.properties, name) ?? []);
  return withoutNull(items ?? fields.find((it) => it['x-label']) ?? fields[0] ?? {});
}

/** The same object with only these properties, in this order. */
export function withProperties(schema: Schema, names: string[]): Schema {
  return { ...schema, properties: pick(schema.properties ?? {}, names) };
}

/** The list of an object that can replace other fields of it, and those fields. */
export function replacementIn(schema: Schema): { list: string; moved: string[] } | undefined {
  const list = namesIn(schema).find((name) => partOf(schema, name)['x-replaces']);
  if (!list) return undefined;
  return { list, moved: intersection(namesIn(schema), namesIn(partOf(schema, list).items)) };
}

/** Leaves either the list or the fields that it replaces, whichever `value` uses. */
export function inUse(schema: Schema, value: Values | undefined): Schema {
  const { list, moved = [] } = replacementIn(schema) ?? {};
  if (!list) return schema;
  const others = difference(namesIn(schema), [list]);
  if (value?.[list]) {
    const shown = schema['x-shown'] && [list, ...schema['x-shown']];
    return { ...withProperties(schema, [list, ...difference(others, moved)]), 'x-shown': shown };
  }
  const { required = [] } = partOf(schema, list)['x-replaces'] ?? {};
  return { ...withProperties(schema, others), required: required.concat(schema.required ?? []) };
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
