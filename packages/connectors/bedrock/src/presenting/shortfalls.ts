import { message, type Message } from '@catraca/connector-kit';
import { warningsOf } from '@catraca/connector-kit/document-text';
import type { DocumentCoverage } from '../coverage.js';
import type { Report } from '../report.js';

export function shortfallsOf(document: DocumentCoverage): Message[] {
  const { status, reason, passages, passagesAnalysed, unreadParts } = document;
  // A report of release 0.2.0 lists no parts, and has only its reason to show.
  const unreadable = status === 'unreadable' || !unreadParts ? reason : null;
  const warnings = warningsOf({ ...document, unreadable, unreadParts: unreadParts ?? [] });
  const missed = passages - passagesAnalysed;
  if (missed === 0) return warnings;
  const text = `${missed} of its ${passages} passages were not analysed.`;
  return [message('passages_missed', text, { missed, passages }), ...warnings];
}

/** What the model did not read, by document. */
export function unreadIn(report: Report): { subject: string; messages: Message[] }[] {
  const all =
    'answer' in report
      ? report.unreadDocuments?.map((it) => ({ subject: it.name, messages: warningsOf(it) }))
      : report.documents.map((it) => ({ subject: it.name, messages: shortfallsOf(it) }));
  return all?.filter(({ messages }) => messages.length > 0) ?? [];
}
