import { Readable } from 'node:stream';
import type { Report as Table, ReportRow } from '@catraca/connector-kit';
import type { Citation } from '../excerpts.js';
import type { AnalysisReport, AnswerReport, Report } from '../report.js';
import type { Settings } from '../settings.js';
import { readMoney } from './money.js';
import { PHRASES, type Speaker } from './phrases.js';
import { unreadIn } from './shortfalls.js';
import { quoteText, scopeText, summaryText, themeText, warningsText } from './texts.js';

const COLUMNS: Table['columns'] = {
  section: { type: 'text', label: PHRASES.section },
  number: { type: 'number', label: PHRASES.number },
  date: { type: 'date', label: PHRASES.date },
  value: { type: 'text', label: PHRASES.asWritten },
  amount: { type: 'number', label: PHRASES.amount },
  currency: { type: 'text', label: PHRASES.currency },
  theme: { type: 'text', label: PHRASES.theme },
  text: { type: 'text', label: PHRASES.text },
  document: { type: 'text', label: PHRASES.document },
  place: { type: 'text', label: PHRASES.place },
  quote: { type: 'text', label: PHRASES.quote },
};

const cited = (citation: Citation, speaker: Speaker): ReportRow => ({
  document: citation.document,
  place: speaker.place(citation.place),
  quote: quoteText(citation, speaker),
});

function* answerRows(report: AnswerReport, speaker: Speaker): Generator<ReportRow> {
  yield { section: speaker.say('answer'), text: report.answer };
  const section = speaker.say('citations');
  if (report.citations.length === 0) yield { section, text: speaker.say('citesNothing') };
  for (const citation of report.citations) yield { section, ...cited(citation, speaker) };
}

function* analysisRows(report: AnalysisReport, speaker: Speaker): Generator<ReportRow> {
  yield { section: speaker.say('summary'), text: summaryText(report, speaker) };
  const lists = { ...report, facts: report.findings.filter(({ kind }) => kind === 'fact') };
  for (const list of ['dates', 'amounts', 'deadlines', 'facts'] as const) {
    for (const { number, date, value, theme, text, citation } of lists[list]) {
      const row = { number, date, value, theme: themeText(theme, speaker), text };
      const money = list === 'amounts' ? readMoney(value ?? '') : undefined;
      yield { section: speaker.say(list), ...row, ...money, ...cited(citation, speaker) };
    }
  }
  for (const { theme, text, findings } of report.themes) {
    const quote =
      findings.length > 0
        ? `${speaker.say('findings')}: ${findings.join(', ')}`
        : speaker.say('uncited');
    yield { section: speaker.say('themes'), theme: themeText(theme, speaker), text, quote };
  }
}

function* rowsOf(report: Report, speaker: Speaker): Generator<ReportRow> {
  yield { section: speaker.say('request'), text: report.request };
  yield { section: speaker.say('coverage'), text: scopeText(report, speaker) };
  for (const { subject: document, messages } of unreadIn(report)) {
    yield { section: speaker.say('notRead'), document, text: warningsText(messages, speaker) };
  }
  yield* 'answer' in report ? answerRows(report, speaker) : analysisRows(report, speaker);
}

/** One table with each finding once, which a spreadsheet can filter by section, date or document. */
export function sheetOf(report: Report, speaker: Speaker): Table<Settings> {
  const rows = (): AsyncIterable<ReportRow> => Readable.from(rowsOf(report, speaker));
  return { name: speaker.say('report'), columns: COLUMNS, rows };
}
