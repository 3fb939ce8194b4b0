import { COLUMN_TYPES, TONES, type Report } from '@catraca/connector-kit';
import { codeFields } from '@catraca/platform';
import { z } from 'zod';
import { jsonSchemaField, toJsonSchema, wordsByName, wordsSchema } from '../descriptions.js';

const values = z.record(z.string(), z.unknown());

export const columnSchema = z.object({
  type: z.enum(COLUMN_TYPES),
  label: wordsSchema.optional(),
  options: wordsByName.optional().describe('What the codes in the column mean.'),
  tones: z.record(z.string(), z.enum(TONES)).optional().describe('The colours of its codes.'),
});

export const gridSchema = z
  .object({ down: z.array(z.string()).min(1), across: z.string(), cell: z.string() })
  .describe('The columns by which each row becomes one cell of a grid.');

export const reportSchema = z
  .object({
    name: z.string(),
    label: wordsSchema.optional(),
    columns: z.array(z.object({ name: z.string(), ...columnSchema.shape })),
    filters: jsonSchemaField,
    takesJob: z.boolean().describe('Whether job=ID narrows it to one job.'),
    grid: gridSchema.optional(),
    files: z.array(z.object({ name: z.string(), label: wordsSchema.optional() })),
  })
  .meta({ id: 'ConnectorReport' });
export type ReportView = z.infer<typeof reportSchema>;

const linkSchema = z
  .object({
    report: z.string().optional(),
    action: z.string().optional(),
    file: z.string().optional(),
    filters: values.optional().describe('Of the report or the file.'),
    input: values.optional().describe('Of the action.'),
    column: z.string().optional().describe('The cell that is the link.'),
    label: wordsSchema.optional(),
  })
  .meta({ id: 'ReportLink' });

const noticeSchema = z
  .object({ ...codeFields, link: linkSchema })
  .partial()
  .extend({ text: z.string() })
  .meta({ id: 'ReportNotice' });

export const reportPageSchema = z.object({
  items: z
    .array(values)
    .describe('By column. `$links` lists ReportLinks, and `$messages` has the codes of notices.'),
  nextCursor: z.string().nullable(),
  notices: z.array(noticeSchema).optional().describe('On the first page: what to know first.'),
});

/** A misspelt filter is refused, since ignoring it would give a wrong answer. */
export const filtersOf = ({ filters }: Pick<Report, 'filters'>): z.ZodType =>
  (filters ?? z.object({})).strict();

export function describeReport(report: Report): ReportView {
  const { name, label, grid, takesJob = false } = report;
  const columns = Object.entries(report.columns).map(([name, { type, label, options, tones }]) => ({
    name,
    type,
    label,
    options,
    tones,
  }));
  const files = (report.files ?? []).map(({ name, label }) => ({ name, label }));
  return { name, label, columns, filters: toJsonSchema(filtersOf(report)), takesJob, grid, files };
}
