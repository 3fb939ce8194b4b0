import { attempt, isPlainObject, mapValues } from 'es-toolkit';
import { partOf, type Schema, type Values } from '../form/schema.js';

const YES_OR_NO: Schema = {
  enum: ['true', 'false'],
  'x-options': { true: { en: 'Yes', pt: 'Sim' }, false: { en: 'No', pt: 'Não' } },
};

/** A checkbox could not tell "no" from "either", so such a filter is a choice. */
export function withChoices(filters: Schema): Schema {
  const properties = mapValues(filters.properties ?? {}, (it) =>
    it.type === 'boolean' && it.default === undefined
      ? { ...it, ...YES_OR_NO, type: 'string' }
      : it,
  );
  return { ...filters, properties };
}

/** The filters that an address holds, as the form has them. Undefined while required ones are missing. */
export function filtersIn(text: string, schema: Schema): Values | undefined {
  const [, given] = attempt((): unknown => JSON.parse(text));
  if (!isPlainObject(given)) return schema.required ? undefined : {};
  return mapValues(given as Values, (value, name) =>
    typeof value === 'boolean' && partOf(schema, name).enum ? String(value) : value,
  );
}
