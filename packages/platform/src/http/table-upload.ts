import { z } from 'zod';

/** The query parameter by which a table's headings are given these fields by hand. */
export function assignedColumnsField<Field extends string>(
  field: z.ZodType<Field>,
): z.ZodType<Record<string, Field | null>, string> {
  const expected = 'must be JSON, such as {"Heading":"field"}';
  return z
    .string()
    .transform((text, context): unknown => {
      try {
        return JSON.parse(text);
      } catch {
        context.addIssue(expected);
        return z.NEVER;
      }
    })
    .pipe(z.record(z.string(), field.nullable(), expected))
    .describe('JSON that gives headings their fields by hand. Null ignores a column.');
}

const place = { sheet: z.string().optional(), row: z.int() };
const names = z.array(z.string());

export const rowNoteSchema = z.object({ ...place, reason: z.string() });

/** The part of a reply that says what was used of an uploaded table, and what was not. */
export const tableLayoutSchema = z.object({
  columns: z.object({
    used: names,
    ignored: names,
    fields: z.array(z.object({ heading: z.string(), field: z.string() })),
  }),
  sheets: z.object({
    read: names,
    skipped: names,
    reasons: z.array(z.object({ sheet: z.string(), reason: z.string() })),
  }),
  skippedRows: z
    .array(z.object({ ...place, text: z.string() }))
    .describe('Titles, totals, footers and the like.'),
});
