import { message, MIB, Problem, z, type Context, type NewRecord } from '@catraca/connector-kit';
import { unreadPartSchema, warningSchema } from '@catraca/connector-kit/document-text';
import { pack, type Note, type UnreadDocument } from './assignments.js';
import type { Coverage, DocumentCoverage } from './coverage.js';
import { inDateOrder } from './dates.js';
import { citationSchema } from './excerpts.js';
import type { CitedAnswer, Finding } from './replies.js';
import { tokenCapOf, type BedrockTask } from './settings.js';
import { unconfirmedTokens, type Spending } from './spending.js';

/** Leaves room for the rest of a report within a record's 4 MiB. */
const LIST_BYTES_PER_RECORD = 2 * MIB;
const LISTS = ['documents', 'themes', 'dates', 'amounts', 'deadlines', 'findings'] as const;

const NOT_WRITTEN = message('report_not_written', 'The job has not written a report.');
export const NO_REPORT = new Problem(404, 'report_not_found', NOT_WRITTEN);

export type NumberedFinding = Finding & { number: number };
/** `findings` are numbers. A theme with none is uncited. */
export type Theme = Note & { findings: number[] };

const unreadDocumentSchema = z.object({
  name: z.string(),
  unreadable: z.string().nullable(),
  whyUnreadable: warningSchema.optional(),
  unreadParts: z.array(unreadPartSchema),
});

export const answerSchema = z
  .object({
    jobId: z.string(),
    project: z.string(),
    request: z.string(),
    answer: z.string(),
    citations: z.array(citationSchema),
    uncited: z.boolean(),
    sources: z
      .array(z.object({ name: z.string(), textSha256: z.string().nullable() }))
      .optional()
      .describe('The documents of which the model was shown passages.'),
    unreadDocuments: z
      .array(unreadDocumentSchema)
      .describe('Those that could not be searched in full, so the answer may lie in them.'),
    // `unconfirmed` is the most that calls which got no reply can have cost.
    tokens: z.object({ input: z.int(), output: z.int(), unconfirmed: z.int(), cap: z.int() }),
  })
  .meta({ id: 'Answer' });

type Tables = Record<'dates' | 'amounts' | 'deadlines', NumberedFinding[]>;
type Heading = Pick<z.infer<typeof answerSchema>, 'jobId' | 'project' | 'request' | 'tokens'>;
export type AnswerReport = Heading &
  CitedAnswer &
  Pick<z.infer<typeof answerSchema>, 'sources'> & { unreadDocuments?: UnreadDocument[] };

export interface AnalysisReport extends Heading, Tables {
  stoppedAtCap: boolean;
  executiveSummary: string | null;
  reduceLevels: number;
  coverage: Coverage;
  documents: DocumentCoverage[];
  themes: Theme[];
  findings: NumberedFinding[];
}

export type Report = AnswerReport | AnalysisReport;
type Lists = Pick<AnalysisReport, (typeof LISTS)[number]>;
/** The first record of a report. Its lists go on in `parts - 1` more. */
type FirstPart = Report & { parts?: number };

export function headingOf(task: BedrockTask, spending: Spending): Heading {
  const { input, output } = spending;
  const tokens = { input, output, unconfirmed: unconfirmedTokens(spending), cap: tokenCapOf(task) };
  return { jobId: task.job.id, project: task.input.project, request: task.input.request, tokens };
}

/** Made from the findings themselves, so that no level of summary can drop a row. */
export function tablesOf(all: NumberedFinding[]): Tables {
  const only = (kind: Finding['kind']): NumberedFinding[] => all.filter((it) => it.kind === kind);
  return { dates: inDateOrder(only('date')), amounts: only('amount'), deadlines: only('deadline') };
}

const partKey = (jobId: string, index: number): string =>
  index === 0 ? jobId : `${jobId}/${index + 1}`;

function listsOf(rowsOf: (list: keyof Lists) => unknown[]): Lists {
  return Object.fromEntries(LISTS.map((list) => [list, rowsOf(list)])) as unknown as Lists;
}

export function reportRecords(report: AnalysisReport): NewRecord[] {
  const rows = LISTS.flatMap((list) => report[list].map((row) => ({ list, row })));
  const parts = pack(rows, LIST_BYTES_PER_RECORD, ({ row }) =>
    Buffer.byteLength(JSON.stringify(row)),
  );
  return parts.map((part, index) => {
    const lists = listsOf((list) => part.filter((it) => it.list === list).map(({ row }) => row));
    const data = index === 0 ? { ...report, ...lists, parts: parts.length } : lists;
    return { kind: 'report', key: partKey(report.jobId, index), data };
  });
}

export function joinParts({ parts, ...first }: FirstPart, others: Lists[]): Report {
  if ('answer' in first) return first;
  return { ...first, ...listsOf((list) => [first, ...others].flatMap<unknown>((it) => it[list])) };
}

export async function readReport({ stored }: Context, jobId: string): Promise<Report> {
  // The report is stored under the connection's account, which a user may have named.
  for await (const { id: account } of stored.accounts()) {
    const parts: FirstPart[] = [];
    while (parts.length < (parts[0]?.parts ?? 1)) {
      const key = partKey(jobId, parts.length);
      const [record] = await stored.records<FirstPart>('report', [key], account);
      if (!record) throw NO_REPORT;
      parts.push(record.data);
    }
    const report = joinParts(parts[0] as FirstPart, parts.slice(1) as Lists[]);
    // Earlier releases stored the dates in the documents' order.
    return 'answer' in report ? report : { ...report, dates: inDateOrder(report.dates) };
  }
  throw NO_REPORT;
}
