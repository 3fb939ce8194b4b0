import { z } from '@catraca/connector-kit';
import type { Finding } from './replies.js';
import { plainWords } from './wording.js';

const MONTHS = [
  ...['janeiro january jan', 'fevereiro february fev feb', 'marco march mar'],
  ...['abril april abr apr', 'maio may mai', 'junho june jun', 'julho july jul'],
  ...['agosto august ago aug', 'setembro september set sep sept', 'outubro october out oct'],
  ...['novembro november nov', 'dezembro december dez dec'],
].map((names) => names.split(' '));

const YEAR_FIRST = /(?<!\d)(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)/;
const YEAR_LAST = /(?<!\d)(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)/;
const MONTH_AND_YEAR = /^(\d\d?)[-/.](\d{4})$/;
/** Over plain words, with the month's name as "m3": "1o de m3 de 2026" or "m3 9th 2026". */
const DAY_THEN_MONTH = /\b(\d\d?)(?:o|st|nd|rd|th)? (?:de |of )?m(\d+) (?:de )?(\d{4})\b/;
const MONTH_THEN_DAY = /\bm(\d+) (\d\d?)(?:st|nd|rd|th)? (\d{4})\b/;
const MONTH_ALONE = /^(?:em |in )?m(\d+) (?:de )?(\d{4})$/;
/** Two-digit years from this one up are of the 1900s. */
const CENTURY_TURNS = 60;

const isoDate = z.iso.date();

/** "2026-03-09", or "2026-03" with no day. Undefined if there is no such date. */
function iso(year = '', month = '', day?: string): string | undefined {
  const century = year.length > 2 ? '' : Number(year) < CENTURY_TURNS ? '20' : '19';
  const start = `${century}${year}-${month.padStart(2, '0')}`;
  const whole = `${start}-${(day ?? '1').padStart(2, '0')}`;
  if (!isoDate.safeParse(whole).success) return undefined;
  return day ? whole : start;
}

function withMonthName(value: string): string | undefined {
  const text = plainWords(value)
    .map((word) => {
      const month = MONTHS.findIndex((names) => names.includes(word)) + 1;
      return month > 0 ? `m${month}` : word;
    })
    .join(' ');
  const [dayFirst, monthFirst] = [DAY_THEN_MONTH.exec(text), MONTH_THEN_DAY.exec(text)];
  if (dayFirst) return iso(dayFirst[3], dayFirst[2], dayFirst[1]);
  if (monthFirst) return iso(monthFirst[3], monthFirst[1], monthFirst[2]);
  const [, month, year] = MONTH_ALONE.exec(text) ?? [];
  return iso(year, month);
}

function readDate(value: string, isMonthFirst: boolean): string | undefined {
  const [yearFirst, yearLast] = [YEAR_FIRST.exec(value), YEAR_LAST.exec(value)];
  if (yearFirst) return iso(yearFirst[1], yearFirst[2], yearFirst[3]);
  if (yearLast) {
    const [, one, other, year] = yearLast;
    const [dayFirst, monthFirst] = [iso(year, other, one), iso(year, one, other)];
    return isMonthFirst ? (monthFirst ?? dayFirst) : (dayFirst ?? monthFirst);
  }
  if (/^\d{4}$/.test(value)) return value;
  const [, month, year] = MONTH_AND_YEAR.exec(value) ?? [];
  return iso(year, month) ?? withMonthName(value);
}

/** The documents that have a date such as 03/25/2026, and none such as 25/03/2026. */
function monthFirstDocuments(findings: Finding[]): Set<string> {
  const withLarge = (part: 1 | 2): string[] =>
    findings
      .filter(({ value }) => Number(YEAR_LAST.exec(value ?? '')?.[part]) > 12)
      .map(({ citation }) => citation.document);
  const dayFirst = new Set(withLarge(1));
  return new Set(withLarge(2).filter((name) => !dayFirst.has(name)));
}

/**
 * Gives each finding its `date`, and sorts by it. The model's own reading counts only where the value
 * cannot be read here, as when it is spelt out. Those with no date come last.
 */
export function inDateOrder<Own extends Finding>(findings: Own[]): Own[] {
  const monthFirst = monthFirstDocuments(findings);
  const dated = findings.map((it) => ({
    ...it,
    date: readDate(it.value ?? '', monthFirst.has(it.citation.document)) ?? it.date,
  }));
  const keyOf = ({ date = '~' }: Finding): string => date;
  return dated.sort((a, b) => Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)));
}
