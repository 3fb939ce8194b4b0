import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { message } from '@catraca/platform/basics';

import type { Archive } from '../archive.js';
import { TABLE_LIMITS } from '../limits.js';
import { tooMany, unreadable } from '../table-error.js';
import { numberFormat, type NumberFormat } from './number-format.js';
import { cellText, elementsOf, unescaped, type XmlElement } from './xml.js';

/** Excel allows 65,490 cell formats. */
const MOST_ELEMENTS = 200_000;
/** Excel allows about 250. */
const MOST_FORMATS = 5000;

export interface Workbook {
  archive: Archive;
  /** In the order of their tabs. A sheet's file may be missing. */
  sheets: { name: string; isHidden: boolean; path?: string }[];
  texts: string[];
  /** By cell style. */
  formats: NumberFormat[];
  /** Its days are counted from 1904, as on old Macs. */
  is1904: boolean;
  /** The program that wrote it asks for its formulas to be calculated when it is opened. */
  awaitsCalculation: boolean;
}

interface Link {
  id?: string;
  type: string;
  path?: string;
}

const isOn = (flag?: string): boolean => flag === '1' || flag === 'true';

/** A workbook's parts may have any names: they are found by following its links. */
export async function readWorkbook(archive: Archive): Promise<Workbook> {
  const partOf = (links: Link[], type: string, usualPath: string): string | undefined =>
    links.find((link) => link.type.endsWith(`/${type}`))?.path ?? archive.find(usualPath);

  const path = partOf(await readLinks(archive, ''), 'officeDocument', 'xl/workbook.xml');
  const names = ['sheet', 'workbookPr', 'calcPr'];
  const elements = path?.endsWith('.bin') ? [] : await collect(archive, path, names);
  const tabs = elements.filter(({ name }) => name === 'sheet');
  if (!path || tabs.length === 0) {
    const text = 'The file is a ZIP but not XLSX. Save it as XLSX or CSV.';
    throw unreadable(message('zip_not_xlsx', text));
  }
  const { filesInArchive } = TABLE_LIMITS;
  if (tabs.length > filesInArchive) throw tooMany(filesInArchive, 'sheets');

  const links = await readLinks(archive, path);
  return {
    archive,
    sheets: tabs.map(({ attributes }, index) => {
      const id = Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
      return {
        name: unescaped(attributes.name ?? `${index + 1}`),
        isHidden: /hidden/i.test(attributes.state ?? ''),
        path: links.find((link) => link.id === id)?.path,
      };
    }),
    texts: await readTexts(archive, partOf(links, 'sharedStrings', 'sharedStrings.xml')),
    formats: await readFormats(archive, partOf(links, 'styles', 'styles.xml')),
    is1904: elements.some(({ attributes }) => isOn(attributes.date1904)),
    awaitsCalculation: elements.some(({ attributes }) => isOn(attributes.fullCalcOnLoad)),
  };
}

async function collect(
  archive: Archive,
  path: string | undefined,
  names: string[],
): Promise<XmlElement[]> {
  const found: XmlElement[] = [];
  if (!path) return found;
  for await (const elements of elementsOf(archive, path)) {
    found.push(...elements.filter(({ name }) => names.includes(name)));
    if (found.length > MOST_ELEMENTS) throw tooMany(MOST_ELEMENTS, `entries in ${path}`);
  }
  return found;
}

/** What `part` links to; or, for `''`, the file as a whole. */
async function readLinks(archive: Archive, part: string): Promise<Link[]> {
  const paths = new Map(archive.paths.map((path) => [`/${path.toLowerCase()}`, path]));
  const locate = (target: string): string | undefined => {
    const path = posix.resolve('/', posix.dirname(part), target.replaceAll('\\', '/'));
    return paths.get(path.toLowerCase()) ?? paths.get(unescape(path).toLowerCase());
  };
  const list = locate(`_rels/${posix.basename(part)}.rels`);
  return (await collect(archive, list, ['Relationship'])).map(({ attributes }) => {
    const { Id: id, Type: type = '', Target: target = '' } = attributes;
    // Some programs leave out the slash of a path that starts at the root.
    return { id, type, path: locate(target) ?? locate(`/${target}`) };
  });
}

async function readTexts(archive: Archive, path?: string): Promise<string[]> {
  const { workbookTexts, workbookCharacters } = TABLE_LIMITS;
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

async function readFormats(archive: Archive, path?: string): Promise<NumberFormat[]> {
  const elements = await collect(archive, path, ['numFmt', 'xf']);
  const patterns = new Map(
    elements
      .filter(({ parent }) => parent?.name === 'numFmts')
      .map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  const formats = new Map<string, NumberFormat>();
  return elements
    .filter(({ parent }) => parent?.name === 'cellXfs')
    .map(({ attributes: { numFmtId: id = '0' } }) => {
      const format = formats.get(id) ?? numberFormat(Number(id), patterns.get(id));
      if (formats.set(id, format).size > MOST_FORMATS)
        throw tooMany(MOST_FORMATS, 'number formats');
      return format;
    });
}
