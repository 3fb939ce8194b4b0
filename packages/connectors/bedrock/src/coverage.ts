import { groupBy, type ProjectDocument } from '@catraca/connector-kit';
import { unreadPartsOf, type Gaps } from '@catraca/connector-kit/document-text';
import type { Note } from './assignments.js';
import type { Collected } from './collect.js';

export interface DocumentCoverage extends Omit<Gaps, 'unreadable'> {
  name: string;
  /** Tells the text that was read from a later upload's. */
  textSha256?: string | null;
  status: 'analysed' | 'partly_analysed' | 'not_analysed' | 'unreadable';
  /** Why it is anything less than analysed. */
  reason: string | null;
  passages: number;
  passagesAnalysed: number;
}

type Count = 'documents' | 'analysed' | 'unreadable' | 'passages' | 'passagesAnalysed';
export type Coverage = Record<Count | 'uncitedChunks', number>;

function coverageOfOne(
  document: ProjectDocument,
  passagesAnalysed: number,
  whyMissed: string,
): DocumentCoverage {
  const { name, textSha256, passages, unreadable, whyUnreadable } = document;
  const unreadParts = unreadPartsOf(document);
  const counts = { name, textSha256, passages, passagesAnalysed, unreadParts };
  if (unreadable) return { ...counts, status: 'unreadable', reason: unreadable, whyUnreadable };
  const reasons = unreadParts.map(({ description }) => description);
  if (passagesAnalysed < passages) reasons.unshift(whyMissed);
  if (reasons.length === 0) return { ...counts, status: 'analysed', reason: null };
  const status = passagesAnalysed === 0 ? 'not_analysed' : 'partly_analysed';
  return { ...counts, status, reason: reasons.join('. ') };
}

export function coverageOf(
  inventory: ProjectDocument[],
  mapped: Collected<Note>[],
  stoppedAtCap: boolean,
): { coverage: Coverage; documents: DocumentCoverage[] } {
  const read = groupBy(
    mapped.flatMap(({ assignment, summary }) =>
      summary && assignment.stage === 'map' ? assignment.chunk : [],
    ),
    ({ source }) => source.id,
  );
  const whyMissed = stoppedAtCap
    ? 'The job stopped at its spending cap'
    : "A model call failed: the job's failures say why";
  const documents = inventory.map((document) => {
    const passages = (read.get(document.id) ?? []).reduce((sum, it) => sum + it.to - it.from, 0);
    return coverageOfOne(document, passages, whyMissed);
  });
  const coverage = {
    documents: documents.length,
    analysed: documents.filter(({ status }) => status === 'analysed').length,
    unreadable: documents.filter(({ status }) => status === 'unreadable').length,
    passages: documents.reduce((sum, it) => sum + it.passages, 0),
    passagesAnalysed: documents.reduce((sum, it) => sum + it.passagesAnalysed, 0),
    uncitedChunks: mapped.filter(({ summary }) => summary?.uncited).length,
  };
  return { coverage, documents };
}
