import { z } from 'zod';
import { labelled, words, type FieldWords } from './words.js';

type Pairs = Record<string, [en: string, pt: string]>;

/** The words of many fields, by field name. */
export interface WordTable {
  labels: Pairs;
  hints?: Pairs;
  options?: Record<string, Pairs>;
  more?: Record<string, FieldWords>;
}

/** Makes a `z.strictObject` that labels each field from the table, unless it is labelled already. */
export function labelledObject(
  table: WordTable,
): <Shape extends Record<string, z.ZodType>>(shape: Shape) => z.ZodObject<Shape, z.core.$strict> {
  function withWords(name: string, field: z.ZodType): z.ZodType {
    const [label, hint, more] = [table.labels[name], table.hints?.[name], table.more?.[name]];
    if (!label) return field;
    const choices = Object.entries(table.options?.[name] ?? {})
      .filter(([value]) => field.safeParse(value).success)
      .map(([value, pair]) => [value, words(...pair)] as const);
    const all = { ...more };
    if (hint) all.hint = words(...hint);
    if (choices.length > 0) all.options = Object.fromEntries(choices);
    return labelled(field, words(...label), all).meta(field.meta() ?? {});
  }
  return (shape) => {
    const fields = Object.entries(shape).map(([name, field]) => [name, withWords(name, field)]);
    return z.strictObject(Object.fromEntries(fields) as typeof shape);
  };
}
