import type { Message } from '@catraca/connector-kit';
import type { Citation } from '../excerpts.js';
import { NO_THEME } from '../replies.js';
import type { AnalysisReport, Report } from '../report.js';
import type { Speaker } from './phrases.js';

// What the page, the Markdown and the spreadsheet all say alike.

export const sourceText = ({ document, place }: Citation, speaker: Speaker): string =>
  `${document}, ${speaker.place(place)}`;

export function quoteText({ quote, verified }: Citation, speaker: Speaker): string {
  if (verified) return `“${quote}”`;
  return quote === '' ? speaker.say('uncited') : speaker.say('notFound', { quote });
}

export const themeText = (theme: string, speaker: Speaker): string =>
  theme === NO_THEME ? speaker.say('otherTheme') : theme;

export const warningsText = (warnings: Message[], speaker: Speaker): string =>
  warnings.map((it) => speaker.warning(it).replace(/\.$/, '')).join('. ');

export const summaryText = (report: AnalysisReport, speaker: Speaker): string =>
  report.executiveSummary ?? speaker.say(report.findings.length > 0 ? 'noSummary' : 'noFindings');

export function scopeText(report: Report, speaker: Speaker): string {
  if ('answer' in report) return speaker.say('searched');
  const count = speaker.say('analysedCount', report.coverage);
  return report.stoppedAtCap ? `${count} ${speaker.say('stoppedAtCap')}` : count;
}
