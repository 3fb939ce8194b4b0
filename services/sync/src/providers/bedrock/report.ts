import { MIB, type NewRecord } from '@catraca/connector-kit';
import type { UnreadDocument } from '../../documents/unread-parts.js';
import { pack, type Note } from './assignments.js';
import type { Coverage, DocumentCoverage } from './coverage.js';
import type { CitedAnswer, Finding } from './readings.js';
import { tokenCapOf, type BedrockTask } from './settings.js';
import { unconfirmedTokens, type Spending } from './spending.js';

/** Leaves room for the rest of a report within a record's 4 MiB. */
const LIST_BYTES_PER_RECORD = 2 * MIB;
const LISTS = ['documents', 'themes', 'dates', 'amounts', 'deadlines', 'findings'] as const;

export type NumberedFinding = Finding & { number: number };
/** `findings` are numbers. A theme with none is uncited. */
export type Theme = Note & { findings: number[] };

interface Heading {
  jobId: string;
  project: string;
  request: string;
  /** `unconfirmed` is the most that calls which got no reply can have cost. */
  tokens: Record<'input' | 'output' | 'unconfirmed' | 'cap', number>;
}

export type AnswerReport = Heading & CitedAnswer & { unreadDocuments?: UnreadDocument[] };

export interface AnalysisReport extends Heading {
  stoppedAtCap: boolean;
  executiveSummary: string | null;
  reduceLevels: number;
  coverage: Coverage;
  documents: DocumentCoverage[];
  themes: Theme[];
  dates: NumberedFinding[];
  amounts: NumberedFinding[];
  deadlines: NumberedFinding[];
  findings: NumberedFinding[];
}

export type Report = AnswerReport | AnalysisReport;
type Lists = Pick<AnalysisReport, (typeof LISTS)[number]>;
/** The first record of a report. Its lists go on in `parts - 1` more. */
export type FirstPart = Report & { parts?: number };

export function headingOf(task: BedrockTask, spending: Spending): Heading {
  const { input, output } = spending;
  const tokens = { input, output, unconfirmed: unconfirmedTokens(spending), cap: tokenCapOf(task) };
  return { jobId: task.job.id, project: task.input.project, request: task.input.request, tokens };
}

/** Made from the findings themselves, so that no level of summary can drop a row. */
export function tablesOf(
  findings: NumberedFinding[],
): Pick<Lists, 'dates' | 'amounts' | 'deadlines'> {
  const only = (kind: Finding['kind']): NumberedFinding[] =>
    findings.filter((finding) => finding.kind === kind);
  return { dates: only('date'), amounts: only('amount'), deadlines: only('deadline') };
}

export const partKey = (jobId: string, index: number): string =>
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
