import { z } from 'zod';
import { labelled, type FieldWords, type Words } from './words.js';

type Pairs = Record<string, [en: string, pt: string]>;

/** The words of many fields, by field name. */
export interface WordTable {
  labels: Pairs;
  hints?: Pairs;
  options?: Record<string, Pairs>;
  more?: Record<string, FieldWords>;
}

const toWords = ([en, pt]: Pairs[string]): Words => ({ en, pt });

/** Makes a `z.strictObject` that labels each field from the table, unless it is labelled already. */
export function labelledObject(
  table: WordTable,
): <Shape extends Record<string, z.ZodType>>(shape: Shape) => z.ZodObject<Shape, z.core.$strict> {
  function withWords(name: string, field: z.ZodType): z.ZodType {
    const [label, hint, more] = [table.labels[name], table.hints?.[name], table.more?.[name]];
    if (!label) return field;
    const choices = Object.entries(table.options?.[name] ?? {})
      .filter(([value]) => field.safeParse(value).success)
      .map(([value, pair]) => [value, toWords(pair)] as const);
    const words = { ...more };
    if (hint) words.hint = toWords(hint);
    if (choices.length > 0) words.options = Object.fromEntries(choices);
    return labelled(field, toWords(label), words).meta(field.meta() ?? {});
  }
  return (shape) => {
    const fields = Object.entries(shape).map(([name, field]) => [name, withWords(name, field)]);
    return z.strictObject(Object.fromEntries(fields) as typeof shape);
  };
}
