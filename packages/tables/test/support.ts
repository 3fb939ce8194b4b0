import { strToU8, zipSync } from 'fflate';

import { openTable } from '../src/index.js';

export const STUDENTS = {
  columns: { id: ['matrícula'], name: ['nome'], card: ['cartão'], active: ['ativo'], left: [] },
  required: ['id', 'name'],
  key: 'id',
  identifiers: ['id', 'card'],
  dates: ['left'],
};

export const ROOMS = {
  columns: { code: ['sala'], seats: ['capacidade'], building: ['bloco'] },
  required: ['code', 'seats'],
  key: 'code',
  identifiers: ['code'],
  wholeNumbers: ['seats'],
};

/** `kept` has the cells of each good row joined by bars, and `faults` each bad row's number and why. */
export async function read(file, shape = STUDENTS, assigned = {}) {
  const table = await openTable(Buffer.from(file), shape, assigned);
  const rows = [];
  for await (const row of table.rows()) rows.push(row);
  return {
    ...table.layout,
    rows,
    kept: rows.filter((it) => !it.problem).map((it) => Object.values(it.cells).join('|')),
    faults: rows.filter((it) => it.problem).map((it) => `${it.row} ${it.problem.text}`),
  };
}

const escaped = (text) =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

export const zip = (files) =>
  Buffer.from(
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, it]) => [
          path,
          typeof it === 'string' ? strToU8(it) : it,
        ]),
      ),
    ),
  );

/** The files of a workbook. A cell is text, a number, `[value, format]`, or XML that starts `<c`. */
export function partsOf(sheets, settings = '') {
  const formats = ['General'];
  function cellXml(cell) {
    if (typeof cell === 'string' && cell.startsWith('<c')) return cell;
    const [value, format] = Array.isArray(cell) ? cell : [cell];
    const style = format === undefined ? 0 : formats.push(format) - 1;
    return typeof value === 'number'
      ? `<c s="${style}"><v>${value}</v></c>`
      : `<c s="${style}" t="inlineStr"><is><t>${escaped(value)}</t></is></c>`;
  }
  const files = {};
  const [tabs, links] = [[], []];
  sheets.forEach(({ name, state = 'visible', rows, merges = [] }, at) => {
    const data = rows.map((row) => `<row>${row.map(cellXml).join('')}</row>`).join('');
    const merged = merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('');
    files[`xl/s${at}.xml`] =
      `<worksheet><sheetData>${data}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
    tabs.push(`<sheet name="${name ?? `S${at}`}" state="${state}" r:id="r${at}"/>`);
    links.push(`<Relationship Id="r${at}" Target="s${at}.xml"/>`);
  });
  const own = formats.map(
    (it, at) => `<numFmt numFmtId="${200 + at}" formatCode="${escaped(`${it}`)}"/>`,
  );
  const styles = formats.map(
    (it, at) => `<xf numFmtId="${typeof it === 'number' ? it : 200 + at}"/>`,
  );
  return {
    ...files,
    'xl/workbook.xml': `<workbook>${settings}<sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<R>${links.join('')}</R>`,
    'xl/styles.xml': `<s><numFmts>${own.join('')}</numFmts><cellXfs>${styles.join('')}</cellXfs></s>`,
  };
}

export const workbook = (sheets, settings) => zip(partsOf(sheets, settings));
