import { attempt, isPlainObject, mapValues, pickBy } from 'es-toolkit';
import { namesIn, partOf, type Schema, type Values } from '../form/schema.js';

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

/** Those of one report's filters that mean the same in another, as its address holds them. */
export function sharedFilters(text: string, from: Schema, to: Schema): string {
  const shared = pickBy(filtersIn(text, from) ?? {}, (value, name) => {
    const [old, next] = [partOf(from, name), partOf(to, name)];
    const isAlike = old.type === next.type && old.format === next.format;
    return namesIn(to).includes(name) && isAlike && (next.enum?.includes(value as string) ?? true);
  });
  const isUsable =
    Object.keys(shared).length > 0 && (to.required ?? []).every((it) => it in shared);
  return isUsable ? JSON.stringify(shared) : '';
}
