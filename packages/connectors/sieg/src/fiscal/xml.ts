import { message, type Message } from '@catraca/connector-kit';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { SaxesParser } from 'saxes';

/** The authorities take documents of up to 500 KB. */
export const MAX_XML_BYTES = 8 * 2 ** 20;
const MAX_DEPTH = 64;
const MAX_ELEMENTS = 200_000;

/** The message says what is wrong with the file, and quotes none of it. */
export class UnreadableFile extends Error {
  override readonly name = 'UnreadableFile';

  constructor(readonly said: Message) {
    super(said.text);
  }
}

export function refuse(said: Message): never {
  throw new UnreadableFile(said);
}

export interface Element {
  /** Without its namespace prefix. */
  name: string;
  attributes: Record<string, string>;
  text: string;
  children: Element[];
}

/**
 * Returns a nameless element that holds the file's roots: some programs append an event to a document.
 * Only ASCII fields are ever read, so the encoding that a file declares does not matter.
 */
export function parseXml(bytes: Uint8Array): Element {
  if (bytes.length > MAX_XML_BYTES) refuse(message('xml_too_large', 'It is larger than 8 MiB'));
  const text = legacyHookDecode(bytes, 'utf-8').replace(/<\?xml\s[^<>]*>|\0/g, '');
  const file: Element = { name: '', attributes: {}, text: '', children: [] };
  const open = [file];
  let elements = 0;

  const parser = new SaxesParser({ fragment: true, xmlns: false });
  const addText = (more: string): void => void ((open.at(-1) ?? file).text += more);
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => open.pop());
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > MAX_DEPTH) refuse(message('xml_too_deep', 'It nests over 64 deep'));
    elements += 1;
    if (elements > MAX_ELEMENTS) refuse(message('xml_too_long', 'It has over 200,000 elements'));
    const element = { name: name.slice(name.indexOf(':') + 1), attributes, text: '', children: [] };
    open.at(-1)?.children.push(element);
    open.push(element);
  });
  parser.on('error', (error) => {
    if (error.message.includes('doctype')) {
      refuse(message('xml_has_doctype', 'It has a DOCTYPE, which no fiscal document does'));
    }
    const { line, column } = parser;
    const why = `It is not well-formed XML (line ${line}, column ${column})`;
    refuse(message('xml_malformed', why, { line, column }));
  });
  parser.write(text).close();
  return file;
}

export function childAt(element: Element | undefined, ...path: string[]): Element | undefined {
  return path.reduce((parent, name) => parent?.children.find((it) => it.name === name), element);
}

export function textAt(element: Element | undefined, ...path: string[]): string | null {
  return childAt(element, ...path)?.text.trim() || null;
}

/** The outermost elements that match, in the order written. */
export function findAll(element: Element, matches: (element: Element) => boolean): Element[] {
  return element.children.flatMap((child) => (matches(child) ? child : findAll(child, matches)));
}
