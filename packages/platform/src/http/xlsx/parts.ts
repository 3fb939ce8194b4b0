import type { Cell } from '../table-cells.js';
import { NUMBER_FORMATS, STYLES } from './cells.js';

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `${SCHEMAS}/spreadsheetml/2006/main`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;
const TYPES = 'application/vnd.openxmlformats-officedocument.spreadsheetml';
const FIRST_OWN_FORMAT = 164;
const WIDEST_COLUMN = 60;

export const XLSX_TYPE = `${TYPES}.sheet`;
export const SHEET_END = '</sheetData></worksheet>';
export const sheetPath = (number: number): string => `xl/worksheets/sheet${number}.xml`;

/** A column is as wide as its first cells. In one of text, what is typed later keeps its zeros. */
function columnXml(cells: Cell[], column: number): string {
  const lengths = cells.map((it) => String(typeof it === 'object' ? (it?.text ?? '') : it).length);
  const width = Math.min(Math.max(...lengths, 10) + 3, WIDEST_COLUMN);
  const isText = cells.every((it) => typeof (it ?? '') === 'string');
  const style = isText ? STYLES.text : STYLES.general;
  return `<col min="${column + 1}" max="${column + 1}" width="${width}" style="${style}" customWidth="1"/>`;
}

export function sheetStart(firstRows: Cell[][]): string {
  const columns = (firstRows[0] ?? ['']).map((_, column) => {
    const cells = firstRows.map((row) => row[column]);
    return columnXml(cells, column);
  });
  const frozenHeader = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  return `${XML}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">${frozenHeader}</sheetView></sheetViews><cols>${columns.join('')}</cols><sheetData>`;
}

function linksXml(links: [type: string, target: string][]): string {
  const written = links.map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${LINKS}/${type}" Target="${target}"/>`,
  );
  return `${XML}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${written.join('')}</Relationships>`;
}

function stylesXml(): string {
  const formats = NUMBER_FORMATS.map(
    (code, index) => `<numFmt numFmtId="${FIRST_OWN_FORMAT + index}" formatCode="${code}"/>`,
  );
  const styles = NUMBER_FORMATS.map(
    (_, index) =>
      `<xf numFmtId="${FIRST_OWN_FORMAT + index}" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>`,
  );
  return [
    `${XML}<styleSheet xmlns="${MAIN}">`,
    `<numFmts count="${formats.length}">${formats.join('')}</numFmts>`,
    '<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>',
    '<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>',
    '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
    '<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>',
    `<cellXfs count="${styles.length}">${styles.join('')}</cellXfs>`,
    '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>',
    '</styleSheet>',
  ].join('');
}

/** All of a workbook's files but its sheets, by path. */
export function workbookParts(sheetCount: number): Record<string, string> {
  const numbers = Array.from({ length: sheetCount }, (_, index) => index + 1);
  const tabs = numbers.map((it) => `<sheet name="Sheet${it}" sheetId="${it}" r:id="rId${it}"/>`);
  const type = (path: string, name: string): string =>
    `<Override PartName="/${path}" ContentType="${TYPES}.${name}+xml"/>`;
  return {
    '[Content_Types].xml': [
      `${XML}<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
      '<Default Extension="xml" ContentType="application/xml"/>',
      type('xl/workbook.xml', 'sheet.main'),
      type('xl/styles.xml', 'styles'),
      ...numbers.map((it) => type(sheetPath(it), 'worksheet')),
      '</Types>',
    ].join(''),
    '_rels/.rels': linksXml([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': `${XML}<workbook xmlns="${MAIN}" xmlns:r="${LINKS}"><bookViews><workbookView/></bookViews><sheets>${tabs.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': linksXml([
      ...numbers.map((it): [string, string] => ['worksheet', `worksheets/sheet${it}.xml`]),
      ['styles', 'styles.xml'],
    ]),
    'xl/styles.xml': stylesXml(),
  };
}
