import type { Archive } from '../archive.js';
import { TABLE_LIMITS } from '../limits.js';
import { TableError, tooMany } from '../table-error.js';
import { cellText, elementsOf, type XmlElement } from './xml.js';

/** Excel allows 65,490 cell formats. */
const MOST_ELEMENTS = 200_000;

export interface Workbook {
  /** The paths of the visible sheets, in the order of their tabs. */
  sheets: string[];
  texts: string[];
  /** By cell style: the digits shown by a format such as `000000`, which is how zeros are kept. */
  paddings: number[];
}

export async function readWorkbook(archive: Archive): Promise<Workbook> {
  if (!archive.find('xl/workbook.xml')) {
    throw new TableError('unreadable', 'The file is a ZIP but not XLSX. Save it as XLSX or CSV.');
  }
  return {
    sheets: await readSheetPaths(archive),
    texts: await readTexts(archive),
    paddings: await readPaddings(archive),
  };
}

async function collect(archive: Archive, part: string, names: string[]): Promise<XmlElement[]> {
  const path = archive.find(part);
  const found: XmlElement[] = [];
  if (!path) return found;
  for await (const elements of elementsOf(archive, path)) {
    found.push(...elements.filter(({ name }) => names.includes(name)));
    if (found.length > MOST_ELEMENTS) throw tooMany(MOST_ELEMENTS, `entries in ${part}`);
  }
  return found;
}

async function readSheetPaths(archive: Archive): Promise<string[]> {
  const links = await collect(archive, 'xl/_rels/workbook.xml.rels', ['Relationship']);
  const targets = new Map(links.map(({ attributes }) => [attributes.Id, attributes.Target]));
  const sheets = await collect(archive, 'xl/workbook.xml', ['sheet']);
  const paths = sheets.slice(0, TABLE_LIMITS.filesInArchive).flatMap(({ attributes }) => {
    if ((attributes.state ?? 'visible') !== 'visible') return [];
    const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
    return archive.find(targets.get(id)?.replace(/^\//, '') ?? '?') ?? [];
  });
  return [...new Set(paths)];
}

async function readTexts(archive: Archive): Promise<string[]> {
  const { workbookTexts, workbookCharacters } = TABLE_LIMITS;
  const path = archive.find('xl/sharedStrings.xml');
  const texts: string[] = [];
  if (!path) return texts;
  let text = '';
  let characters = 0;
  for await (const elements of elementsOf(archive, path)) {
    for (const element of elements) {
      text += cellText(element);
      if (element.name !== 'si') continue;
      // A copy, because a substring would keep the XML round it in memory.
      texts.push(Buffer.from(text).toString());
      characters += text.length;
      text = '';
    }
    if (texts.length > workbookTexts) throw tooMany(workbookTexts, 'different texts');
    if (characters + text.length > workbookCharacters) {
      throw tooMany(workbookCharacters, 'characters of text');
    }
  }
  return texts;
}

async function readPaddings(archive: Archive): Promise<number[]> {
  const elements = await collect(archive, 'xl/styles.xml', ['numFmt', 'xf']);
  const formats = new Map(
    elements
      .filter(({ parent }) => parent?.name === 'numFmts')
      .map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return elements
    .filter(({ parent }) => parent?.name === 'cellXfs')
    .map(
      ({ attributes }) => /^0{2,64}$/.exec(formats.get(attributes.numFmtId) ?? '')?.[0].length ?? 0,
    );
}
