import { numeral } from './numerals.js';
import type { Parts } from './parts.js';
import { childAt, childrenOf, indexOf, isOn, valueAt, type XmlElement } from './xml.js';

const USUAL_FORMATS: Record<string, string> = { endnote: 'lowerRoman' };

/** Text outside the body. `content` is undefined if the file lacks it. */
export interface Aside {
  label: string;
  content: XmlElement | undefined;
}

/** Collects the notes, comments, headers and footers that the text refers to, each once. */
export class Asides {
  readonly found = new Map<string, Aside>();
  private readonly notes = new Map<string, Map<string | undefined, XmlElement>>();
  private readonly counts = new Map<string, number>();
  private readonly margins = new Map<string, XmlElement>();

  constructor(private readonly parts: Parts) {
    for (const kind of ['footnote', 'endnote', 'comment']) {
      this.notes.set(kind, indexOf(parts.byName.get(`w:${kind}s`), `w:${kind}`, 'id'));
    }
  }

  /** Returns the mark that stands for a note or a comment in the text. */
  refer({ name, attributes }: XmlElement): string {
    const kind = name.replace(/^w:|Reference$/g, '');
    const settings = childAt(this.parts.byName.get('w:settings'), `w:${kind}Pr`);
    const count = this.counts.get(kind) ?? Number(valueAt(settings, 'w:numStart') ?? 1);
    const hasOwnMark = ['1', 'true'].includes(attributes.customMarkFollows ?? '');
    if (!hasOwnMark) this.counts.set(kind, count + 1);
    const format = valueAt(settings, 'w:numFmt') ?? USUAL_FORMATS[kind] ?? 'decimal';
    const number = hasOwnMark ? '*' : (numeral(count, format, '') ?? count);
    const content = this.notes.get(kind)?.get(attributes.id);
    const author = content?.attributes.author;
    const label = `[${kind}${author ? ` by ${author}` : ''}] ${number}.`;
    this.found.set(`${kind} ${attributes.id}`, { label, content });
    return `[${kind} ${number}]`;
  }

  /** A section keeps the headers and footers of the one before, and shows only some of them. */
  endSection(section: XmlElement): void {
    const isShown: Record<string, boolean> = {
      first: isOn(childAt(section, 'w:titlePg')),
      even: isOn(childAt(this.parts.byName.get('w:settings'), 'w:evenAndOddHeaders')),
    };
    for (const kind of ['header', 'footer']) {
      for (const reference of childrenOf(section, `w:${kind}Reference`)) {
        this.margins.set(`${kind} ${reference.attributes.type}`, reference);
      }
    }
    for (const { name, attributes } of this.margins.values()) {
      if (isShown[attributes.type ?? ''] === false) continue;
      const label = name === 'w:headerReference' ? '[header]' : '[footer]';
      this.found.set(`part ${attributes.id}`, {
        label,
        content: this.parts.byId.get(attributes.id),
      });
    }
  }
}
