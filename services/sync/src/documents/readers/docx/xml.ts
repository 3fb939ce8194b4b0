import { message } from '@catraca/platform/basics';
import { SaxesParser } from 'saxes';
import { ReadError } from '../reader.js';

const MAX_DEPTH = 256;
/** The usual prefix of each namespace, in its transitional and its strict spelling. */
const PREFIXES: [namespace: RegExp, prefix: string][] = [
  [/wordprocessingml\/(2006\/)?main$/, 'w'],
  [/officeDocument\/(2006\/)?math$/, 'm'],
  [/drawingml\/(2006\/)?main$/, 'a'],
  [/markup-compatibility\/2006$/, 'mc'],
  [/:vml$/, 'v'],
];

export interface XmlElement {
  /** With the usual prefix for the namespaces above, and with none for any other. */
  name: string;
  /** By their names without a prefix. */
  attributes: Record<string, string | undefined>;
  children: XmlElement[];
  text: string;
}

const emptyElement = (name = ''): XmlElement => ({ name, attributes: {}, children: [], text: '' });

export function parseXml(xml: string): XmlElement {
  const top = emptyElement();
  const open = [top];
  const prefixes = new Map<string, string | undefined>();
  const parser = new SaxesParser({ xmlns: true });
  parser.on('opentag', ({ uri, local, attributes }) => {
    if (!prefixes.has(uri)) prefixes.set(uri, PREFIXES.find(([it]) => it.test(uri))?.[1]);
    const prefix = prefixes.get(uri);
    const element = emptyElement(prefix ? `${prefix}:${local}` : local);
    for (const it of Object.values(attributes)) element.attributes[it.local] = it.value;
    open.at(-1)?.children.push(element);
    if (open.push(element) > MAX_DEPTH) {
      const text = `Its XML is nested more than ${MAX_DEPTH} deep. Split the document.`;
      throw new ReadError('too_large', message('document_too_deep', text, { most: MAX_DEPTH }));
    }
  });
  const addText = (text: string): void => void ((open.at(-1) ?? top).text += text);
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', () => open.pop());
  parser.write(xml).close();
  return top.children[0] ?? top;
}

export function childAt(from: XmlElement | undefined, ...path: string[]): XmlElement | undefined {
  return path.reduce((at, name) => at?.children.find((it) => it.name === name), from);
}

export const childrenOf = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  parent?.children.filter((it) => it.name === name) ?? [];

export const valueAt = (from: XmlElement | undefined, ...path: string[]): string | undefined =>
  childAt(from, ...path)?.attributes.val;

/** A setting that is present is on, unless it says otherwise. */
export const isOn = (setting: XmlElement | undefined): boolean =>
  setting !== undefined && !['0', 'false', 'off'].includes(setting.attributes.val ?? '');

/** The children called `name`, by one of their attributes. */
export function indexOf(
  parent: XmlElement | undefined,
  name: string,
  attribute: string,
): Map<string | undefined, XmlElement> {
  return new Map(childrenOf(parent, name).map((it) => [it.attributes[attribute], it]));
}
