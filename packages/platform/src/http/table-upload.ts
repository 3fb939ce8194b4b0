import { z } from 'zod';
import { codeFields, complaint, message, type Message } from '../message.js';

/** The query parameter by which a table's headings are given these fields by hand. */
export function assignedColumnsField<Field extends string>(
  field: z.ZodType<Field>,
): z.ZodType<Record<string, Field | null>, string> {
  const expected = complaint('columns_not_json', 'must be JSON, such as {"Heading":"field"}');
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

export const rowNoteSchema = z.object({ ...place, reason: z.string(), ...codeFields });
export type RowNote = z.infer<typeof rowNoteSchema>;

export function rowNote({ sheet, row }: Pick<RowNote, 'sheet' | 'row'>, said: Message): RowNote {
  return { sheet, row, reason: said.text, code: said.code, params: said.params };
}

export function cellProblem(field: string, problem: Message): Message {
  return message('cell_problem', `${field}: ${problem.text}`, { field, problem });
}

/** Two messages as one, with a semicolon between them. Reduce a list with it. */
export function joinMessages(first: Message, second: Message): Message {
  return message('joined', `${first.text}; ${second.text}`, { first, second });
}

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
    reasons: z.array(
      z.object({ sheet: z.string(), reason: z.enum(['hidden', 'empty', 'missing_columns']) }),
    ),
  }),
  skippedRows: z
    .array(z.object({ ...place, text: z.string() }))
    .describe('Titles, totals, footers and the like.'),
});
export type TableLayout = z.infer<typeof tableLayoutSchema>;
