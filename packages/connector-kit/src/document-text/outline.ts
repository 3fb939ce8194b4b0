import { z } from 'zod';

const rowSchema = z.object({
  cells: z.array(z.string()),
  citation: z
    .object({
      number: z.int().describe('Opens its passage.'),
      cell: z.int().describe('The index of the cell that names its source.'),
      verified: z.boolean().describe('Whether the document holds the quote.'),
    })
    .optional(),
});

const sectionSchema = z.object({
  title: z.string(),
  isMinor: z.boolean().optional().describe('It is part of the last section that is not.'),
  isWarning: z.boolean().optional(),
  isDetail: z.boolean().optional().describe('Left out where the answer is one of a list.'),
  text: z.string().optional(),
  table: z.object({ columns: z.array(z.string()), rows: z.array(rowSchema) }).optional(),
  basis: z
    .object({ label: z.string(), citations: z.array(z.int()) })
    .optional()
    .describe('The numbers of the citations that the text rests on.'),
});
export type OutlineSection = z.infer<typeof sectionSchema>;

/** An answer or a report, laid out for a person and in their language. All of it is plain text. */
export const outlineSchema = z
  .object({
    project: z.string(),
    request: z.string(),
    scope: z.string().describe('How much of the project it rests on.'),
    sections: z.array(sectionSchema),
  })
  .meta({ id: 'Outline' });
export type Outline = z.infer<typeof outlineSchema>;

/** A quote among the text around it. */
export const citedPassageSchema = z
  .object({
    source: z.string().describe('Such as "lease.pdf, page 3".'),
    notice: z.string().nullable().describe('Why the quote cannot be shown in its place.'),
    before: z.string(),
    quote: z.string(),
    after: z.string(),
  })
  .meta({ id: 'CitedPassage' });
export type CitedPassage = z.infer<typeof citedPassageSchema>;
