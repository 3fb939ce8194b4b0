import type { Outline, OutlineSection } from '@catraca/connector-kit/document-text';
import type { Citation } from '../excerpts.js';
import type { AnalysisReport, AnswerReport, NumberedFinding, Report, Theme } from '../report.js';
import type { Phrase, Speaker } from './phrases.js';
import { shortfallsOf, unreadIn } from './shortfalls.js';
import { quoteText, scopeText, sourceText, summaryText, themeText, warningsText } from './texts.js';

type Row = NonNullable<OutlineSection['table']>['rows'][number];

function table(speaker: Speaker, title: Phrase, columns: Phrase[], rows: Row[]): OutlineSection {
  const content =
    rows.length > 0
      ? { table: { columns: columns.map((it) => speaker.say(it)), rows } }
      : { text: speaker.say('none') };
  return { title: speaker.say(title), ...content };
}

/** Ends a row with the citation's source and quote. */
function citing(speaker: Speaker, cells: string[], number: number, citation: Citation): Row {
  return {
    cells: [...cells, sourceText(citation, speaker), quoteText(citation, speaker)],
    citation: { number, cell: cells.length, verified: citation.verified },
  };
}

function findingsTable(
  speaker: Speaker,
  title: Phrase,
  second: Phrase,
  findings: NumberedFinding[],
): OutlineSection {
  const rows = findings.map(({ number, theme, value, text, citation }) => {
    const lead = second === 'theme' ? themeText(theme, speaker) : (value ?? '');
    return citing(speaker, [String(number), lead, text], number, citation);
  });
  return table(speaker, title, ['number', second, 'finding', 'source', 'quote'], rows);
}

function themeSection(speaker: Speaker, { theme, text, findings }: Theme): OutlineSection {
  const label = speaker.say(findings.length > 0 ? 'findings' : 'uncited');
  const basis = { label, citations: findings };
  return { title: themeText(theme, speaker), isMinor: true, text, basis };
}

function unreadSections(speaker: Speaker, report: Report): OutlineSection[] {
  const rows = unreadIn(report).map(({ subject, messages }) => ({
    cells: [subject, warningsText(messages, speaker)],
  }));
  if (rows.length === 0) return [];
  return [{ ...table(speaker, 'notRead', ['document', 'what'], rows), isWarning: true }];
}

function coverageSection(speaker: Speaker, { documents }: AnalysisReport): OutlineSection {
  const rows = documents.map((it) => ({
    cells: [
      it.name,
      speaker.say(it.status),
      speaker.say('someOf', { some: it.passagesAnalysed, all: it.passages }),
      warningsText(shortfallsOf(it), speaker),
    ],
  }));
  return table(speaker, 'coverage', ['document', 'status', 'passagesAnalysed', 'reason'], rows);
}

function analysisSections(speaker: Speaker, report: AnalysisReport): OutlineSection[] {
  const tables = [
    findingsTable(speaker, 'dates', 'date', report.dates),
    findingsTable(speaker, 'amounts', 'amount', report.amounts),
    findingsTable(speaker, 'deadlines', 'deadline', report.deadlines),
  ];
  const themes = report.themes.map((it) => themeSection(speaker, it));
  return [
    ...unreadSections(speaker, report),
    { title: speaker.say('summary'), text: summaryText(report, speaker) },
    ...tables.map((it) => ({ ...it, isMinor: true })),
    ...(themes.length > 0 ? [{ title: speaker.say('themes') }, ...themes] : []),
    coverageSection(speaker, report),
    findingsTable(speaker, 'findings', 'theme', report.findings),
  ];
}

function answerSections(speaker: Speaker, report: AnswerReport): OutlineSection[] {
  const rows = report.citations.map((it, index) => citing(speaker, [], index + 1, it));
  return [
    { title: speaker.say('answer'), text: report.answer },
    rows.length > 0
      ? table(speaker, 'citations', ['source', 'quote'], rows)
      : { title: speaker.say('citations'), text: speaker.say('citesNothing'), isWarning: true },
    ...unreadSections(speaker, report),
  ];
}

export function outlineOf(report: Report, speaker: Speaker): Outline {
  const counts = ['input', 'output', 'unconfirmed', 'cap'] as const;
  const cells = counts.map((it) => speaker.number(report.tokens[it]));
  return {
    project: report.project,
    request: report.request,
    scope: scopeText(report, speaker),
    sections: [
      ...('answer' in report ? answerSections(speaker, report) : analysisSections(speaker, report)),
      { ...table(speaker, 'tokens', [...counts], [{ cells }]), isDetail: true },
    ],
  };
}
