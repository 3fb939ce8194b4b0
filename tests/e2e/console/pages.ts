import { readFile } from 'node:fs/promises';
import { press } from '../support/browser.js';

export const HOSTILE = '<img src=x onerror=alert(1)>';

export const panel = (page, name) => page.getByRole('region', { name, exact: true });

/** By its whole label, with or without the asterisk of a required field. */
export const field = (scope, label) =>
  scope.getByLabel(new RegExp(`^${label.replace(/[()]/g, '\\$&')}( \\*)?$`));

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) await field(scope, label).fill(value);
}

export async function downloaded(scope, button) {
  const [file] = await Promise.all([scope.page().waitForEvent('download'), press(scope, button)]);
  return { name: file.suggestedFilename(), text: await readFile(await file.path(), 'utf8') };
}

export const rowsOf = (scope) =>
  scope
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((it) => it.textContent)));

/** The headline numbers, by name. */
export const figuresOf = (page) =>
  page
    .locator('[class*=_figure_]')
    .evaluateAll((values) =>
      Object.fromEntries(values.map((it) => [it.nextElementSibling.textContent, it.textContent])),
    );
