import { setImmediate } from 'node:timers/promises';

import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { SaxesParser } from 'saxes';

import type { Archive } from '../archive.js';
import { TABLE_LIMITS } from '../limits.js';
import { damagedWorkbook, tooMany } from '../table-error.js';

/** The parser holds a text or a tag whole until it ends. */
const LONGEST_TOKEN = 1_000_000;
const SLICE_BYTES = 16_384;

export interface XmlElement {
  /** Without a namespace prefix, which some programs add. */
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
  parent: XmlElement | undefined;
}

/** One part of a workbook, a little at a time, letting the event loop turn in between. */
export async function* textOf(archive: Archive, path: string): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of archive.stream(path, TABLE_LIMITS.unpackedMebibytes)) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      yield decoder.decode(chunk.subarray(start, start + SLICE_BYTES), { stream: true });
      await setImmediate();
    }
  }
}

/** The elements of one part of a workbook, a batch at a time, each when it closes. */
export async function* elementsOf(archive: Archive, path: string): AsyncGenerator<XmlElement[]> {
  const parser = new SaxesParser();
  const open: XmlElement[] = [];
  let closed: XmlElement[] = [];
  let lastTagAt = 0;
  const addText = (text: string): void => {
    const element = open.at(-1);
    if (element && element.text.length <= TABLE_LIMITS.rowCharacters) element.text += text;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length >= TABLE_LIMITS.xmlDepth) throw tooMany(TABLE_LIMITS.xmlDepth, 'XML levels');
    const localName = name.slice(name.indexOf(':') + 1);
    open.push({ name: localName, attributes, text: '', parent: open.at(-1) });
    lastTagAt = parser.position;
  });
  parser.on('closetag', () => closed.push(...open.splice(-1)));
  parser.on('error', (error) => {
    throw damagedWorkbook(`${path}:${error.message}`);
  });

  let length = 0;
  for await (const text of textOf(archive, path)) {
    parser.write(text);
    length += text.length;
    if (length - lastTagAt > LONGEST_TOKEN) throw tooMany(LONGEST_TOKEN, 'characters in a cell');
    yield closed;
    closed = [];
  }
  parser.close();
}

/** The text that an element adds to its cell. Phonetic guides (`rPh`) are not part of it. */
export function cellText(element: XmlElement): string {
  if (element.name !== 't' || element.parent?.name === 'rPh') return '';
  return unescaped(element.text);
}

/** A workbook writes a character that XML forbids as `_x000D_`. */
export function unescaped(text: string): string {
  return text.replace(/_x([0-9a-f]{4})_/gi, (_, code: string) =>
    String.fromCharCode(parseInt(code, 16)),
  );
}
