import { childAt, indexOf, valueAt, type XmlElement } from './xml.js';

/** Styles may be based on each other in a circle. */
const MAX_ANCESTORS = 32;

export class Styles {
  readonly language: string;
  private readonly byId: Map<string | undefined, XmlElement>;

  constructor(styles: XmlElement | undefined) {
    this.byId = indexOf(styles, 'w:style', 'styleId');
    this.language = valueAt(styles, 'w:docDefaults', 'w:rPrDefault', 'w:rPr', 'w:lang') ?? '';
  }

  /** A style, and then those that it is based on. */
  lineage(id: string | undefined): XmlElement[] {
    const lineage = [];
    for (let next = id; next !== undefined && lineage.length < MAX_ANCESTORS;) {
      const style = this.byId.get(next);
      if (!style) break;
      lineage.push(style);
      next = valueAt(style, 'w:basedOn');
    }
    return lineage;
  }
}

/** The setting at `path` in the first of `sources` that has it. */
export function inherited(sources: XmlElement[], ...path: string[]): XmlElement | undefined {
  return sources.map((it) => childAt(it, ...path)).find(Boolean);
}
