import type { ImportResult } from '@catraca/api-client';
import { countsText, printable } from './output.js';

/** The server names no more than this for each action. */
const MOST_NAMED = 1000;

const placeText = ({ sheet, row }: { sheet?: string; row: number }): string =>
  sheet ? `${sheet}, row ${row}` : `Row ${row}`;

const listing = (title: string, items: string[]): string[] =>
  items.length > 0 ? [`${title}: ${items.join(', ')}`] : [];

function layoutLines({ sheets, columns, skippedRows }: ImportResult): string[] {
  const skipped = sheets.reasons.map((it) => `${it.sheet} (${it.reason.replace('_', ' ')})`);
  return [
    ...listing('Sheets read', sheets.read),
    ...listing('Sheets skipped', skipped),
    ...listing('Columns used', columns.used),
    ...listing('Columns ignored', columns.ignored),
    ...skippedRows.map((it) => `${placeText(it)}: skipped: ${it.text}`),
  ];
}

function changeLines({ changes }: ImportResult, action: string): string[] {
  const lines = changes
    .filter((it) => it.action === action)
    .map(({ key, name, fields }) => {
      const who = name.startsWith(key) ? name : `${key} ${name}`;
      return `${action}: ${who}${fields ? ` (${fields.join(', ')})` : ''}`;
    });
  return lines.length < MOST_NAMED
    ? lines
    : [...lines, `${action}: only these ${MOST_NAMED} are named`];
}

/** A dry run names every change. A real one names only those who lost their access. */
export function printImport(result: ImportResult, isDry: boolean): void {
  const { created, updated, unchanged, deactivated, rejected, overruled, spared = [] } = result;
  const actions = isDry ? ['created', 'updated', 'deactivated'] : ['deactivated'];
  const totals = { created, updated, unchanged, deactivated, rejected: rejected.length };
  const lines = [
    ...layoutLines(result),
    ...actions.flatMap((action) => changeLines(result, action)),
    ...spared.map(({ key, name }) => `kept, as added by hand: ${key} ${name}`),
    ...overruled.map((it) => `${placeText(it)}: overruled: ${it.reason}`),
    ...rejected.map((it) => `${placeText(it)}: ${it.reason}`),
    `${countsText(totals)}.`,
  ];
  for (const line of lines) console.log(printable(line));
  if (isDry) console.log('This was a dry run. Nothing was stored.');
}
