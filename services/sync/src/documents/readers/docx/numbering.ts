import type { UnreadKind } from '@catraca/connector-kit/document-text';
import { hasUnknownSigns, inSymbolFont } from '../symbols.js';
import { numeral } from './numerals.js';
import { inherited, type Styles } from './styles.js';
import { childAt, indexOf, isOn, valueAt, type XmlElement } from './xml.js';

const LEVELS = 9;

interface Level {
  definition: XmlElement | undefined;
  start: number;
  /** Set until the first paragraph of a list that starts again at this level. */
  restarts: boolean;
}

interface List {
  levels: Level[];
  /** Lists with one abstract definition count together. */
  counts: (number | undefined)[];
}

/** Word stores no paragraph's number, so they are counted as Word counts them. */
export class Numbering {
  private readonly lists = new Map<string | undefined, List>();

  constructor(
    numbering: XmlElement | undefined,
    private readonly styles: Styles,
    private readonly noteUnread: (kind: UnreadKind) => void,
  ) {
    const abstracts = indexOf(numbering, 'w:abstractNum', 'abstractNumId');
    const instances = indexOf(numbering, 'w:num', 'numId');
    const abstractOf = (id: string | undefined): XmlElement | undefined =>
      abstracts.get(valueAt(instances.get(id), 'w:abstractNumId'));
    const shared = new Map<XmlElement | undefined, List['counts']>();

    for (const [id, instance] of instances) {
      const linkedStyle = styles.lineage(valueAt(abstractOf(id), 'w:numStyleLink'));
      const linkedId = valueAt(inherited(linkedStyle, 'w:pPr', 'w:numPr', 'w:numId'));
      const abstract = abstractOf(linkedId ?? id);
      const definitions = indexOf(abstract, 'w:lvl', 'ilvl');
      const overrides = indexOf(instance, 'w:lvlOverride', 'ilvl');
      const levels = Array.from({ length: LEVELS }, (_, depth): Level => {
        const override = overrides.get(String(depth));
        const definition = childAt(override, 'w:lvl') ?? definitions.get(String(depth));
        const newStart = valueAt(override, 'w:startOverride');
        const start = Number(newStart ?? valueAt(definition, 'w:start')) || 0;
        return { definition, start, restarts: newStart !== undefined };
      });
      const counts = shared.get(abstract) ?? [];
      shared.set(abstract, counts);
      this.lists.set(id, { levels, counts });
    }
  }

  /** Counts a paragraph, given with its styles, and returns the number or bullet before it. */
  next(sources: XmlElement[]): string {
    const id = valueAt(inherited(sources, 'w:pPr', 'w:numPr', 'w:numId'));
    if (id === undefined || id === '0') return '';
    const list = this.lists.get(id);
    if (!list) return '';
    const depth = depthOf(list, sources);
    const level = list.levels[depth];
    if (!level?.definition) return '';
    count(list, level, depth);

    const language = valueAt(inherited([level.definition, ...sources], 'w:rPr', 'w:lang'));
    return this.labelOf(list, level.definition, language ?? this.styles.language);
  }

  private labelOf({ levels, counts }: List, definition: XmlElement, language: string): string {
    const pattern = valueAt(definition, 'w:lvlText') ?? '';
    if (formatOf(definition) === 'bullet') {
      const font = childAt(definition, 'w:rPr', 'w:rFonts')?.attributes.ascii ?? '';
      const bullet = inSymbolFont(font, pattern);
      return hasUnknownSigns(bullet) ? '•' : bullet;
    }
    const isAllDigits = isOn(childAt(definition, 'w:isLgl'));
    return pattern.replace(/%([1-9])/g, (_, digit: string) => {
      const level = levels[Number(digit) - 1];
      const value = counts[Number(digit) - 1] ?? level?.start ?? 0;
      const format = formatOf(level?.definition);
      const isPlain = isAllDigits && format !== 'decimalZero';
      const written = numeral(value, isPlain ? 'decimal' : format, language);
      if (written === undefined) this.noteUnread('numbering');
      return written ?? String(value);
    });
  }
}

function formatOf(definition: XmlElement | undefined): string {
  if (childAt(definition, 'mc:AlternateContent')) return 'custom';
  return valueAt(definition, 'w:numFmt') ?? 'decimal';
}

/** A paragraph's own level comes first, then the level that names its style, then its style's. */
function depthOf({ levels }: List, sources: XmlElement[]): number {
  for (const source of sources) {
    const { styleId } = source.attributes;
    const named = levels.findIndex(
      ({ definition }) => styleId !== undefined && valueAt(definition, 'w:pStyle') === styleId,
    );
    const depth = named >= 0 ? named : valueAt(source, 'w:pPr', 'w:numPr', 'w:ilvl');
    if (depth !== undefined) return Number(depth);
  }
  return 0;
}

function count({ levels, counts }: List, level: Level, depth: number): void {
  const last = level.restarts ? undefined : counts[depth];
  level.restarts = false;
  counts[depth] = last === undefined ? level.start : last + 1;
  for (const [other, { definition, start }] of levels.entries()) {
    // A level that was skipped has been shown at its start, so it counts as used.
    if (other < depth) counts[other] ??= start;
    const restartsAfter = Number(valueAt(definition, 'w:lvlRestart') ?? other);
    if (other > depth && depth < restartsAfter) counts[other] = undefined;
  }
}
