import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { Archive, TableError } from '@catraca/tables';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { ReadError } from '../reader.js';
import { parseXml, type XmlElement } from './xml.js';

const MAX_PART_MIB = 128;
const TEXT_PARTS = /\/(styles|numbering|settings|header|footer|footnotes|endnotes|comments)$/;

export interface Parts {
  document: XmlElement;
  /** By the id of the document's relationship to each. */
  byId: Map<string | undefined, XmlElement>;
  /** By the name of the root element, for the parts of which there is only one. */
  byName: Map<string, XmlElement>;
}

async function partAt(archive: Archive, path: string): Promise<XmlElement | undefined> {
  const found = archive.paths.find((it) => it.toLowerCase() === path.toLowerCase());
  if (found === undefined) return undefined;
  return parseXml(legacyHookDecode(await buffer(archive.stream(found, MAX_PART_MIB))));
}

/** The parts of a type that the part at `path` refers to, with their own paths. */
async function related(
  archive: Archive,
  path: string,
  type: RegExp,
): Promise<{ id: string | undefined; path: string; part: XmlElement }[]> {
  const { dir, base } = posix.parse(path);
  const relationships = await partAt(archive, posix.join(dir, '_rels', `${base}.rels`));
  const found = [];
  for (const { attributes } of relationships?.children ?? []) {
    if (!type.test(attributes.Type ?? '')) continue;
    const target = posix.resolve('/', dir, attributes.Target ?? '').slice(1);
    const part = await partAt(archive, target);
    if (part) found.push({ id: attributes.Id, path: target, part });
  }
  return found;
}

export async function openParts(file: Buffer): Promise<Parts> {
  try {
    const archive = await Archive.open(file);
    const [main] = await related(archive, '', /\/officeDocument$/);
    if (main?.part.name !== 'w:document') throw new Error('It is not a Word document');
    const others = await related(archive, main.path, TEXT_PARTS);
    return {
      document: main.part,
      byId: new Map(others.map(({ id, part }) => [id, part])),
      byName: new Map(others.map(({ part }) => [part.name, part])),
    };
  } catch (error) {
    if (!(error instanceof TableError && error.reason === 'too_large')) throw error;
    const text = error.message.replace('Split it.', 'Split the document.');
    throw new ReadError('too_large', { ...error.said, text });
  }
}
