import { z } from 'zod';

const DESCRIPTIONS = {
  scan: 'Scans or pictures with little or no text',
  no_text: 'Pages with no text',
  picture: 'Pictures',
  drawing: 'Drawings or handwriting',
  chart: 'Charts or diagrams',
  equation: 'The layout of equations',
  attachment: 'Embedded or attached files',
  field: 'Fields with no stored result',
  form: 'An XFA form',
  numbering: 'The style of list numbers, which were read as digits',
  deletion: 'Text deleted in tracked changes',
  strike: 'Lines through text, which was read as if it stood',
  characters: 'Characters that the font does not identify',
  unknown: 'Damaged or unknown content',
  earlier_release: 'An earlier release read it, and may have missed parts: upload it again',
};
const MAX_RANGES = 100;

export type UnreadKind = keyof typeof DESCRIPTIONS;

export const unreadPartSchema = z
  .object({
    kind: z.enum(Object.keys(DESCRIPTIONS) as UnreadKind[]),
    unit: z.string().describe('What `places` counts: page, paragraph or line.'),
    places: z.string().describe('Such as "1-3, 7". Empty if it concerns the whole document.'),
    description: z.string(),
  })
  .meta({ id: 'UnreadPart' });
export type UnreadPart = z.infer<typeof unreadPartSchema>;

export const unreadDocumentSchema = z.object({
  name: z.string(),
  unreadable: z.string().nullable(),
  unreadParts: z.array(unreadPartSchema),
});
export type UnreadDocument = z.infer<typeof unreadDocumentSchema>;

function rangesOf(places: Iterable<number>): string {
  const ranges: [first: number, last: number][] = [];
  for (const place of [...places].sort((a, b) => a - b)) {
    const open = ranges.at(-1);
    if (open && (open[1] === place - 1 || ranges.length === MAX_RANGES)) open[1] = place;
    else ranges.push([place, place]);
  }
  return ranges.map(([first, last]) => (first === last ? first : `${first}-${last}`)).join(', ');
}

function partOf(kind: UnreadKind, unit: string, places: string): UnreadPart {
  const units = /\D/.test(places) ? `${unit}s` : unit;
  const where = kind === 'no_text' ? `: ${places}` : ` (${units} ${places})`;
  return { kind, unit, places, description: DESCRIPTIONS[kind] + (places && where) };
}

/** Only the text of a document is kept, so one from before parts were noted cannot be read again. */
export function unreadPartsOf(document: {
  unreadable: string | null;
  unreadParts?: UnreadPart[] | null;
}): UnreadPart[] {
  return document.unreadParts ?? (document.unreadable ? [] : [partOf('earlier_release', '', '')]);
}

export const describeParts = (parts: UnreadPart[]): string =>
  parts.map(({ description }) => description).join('. ');

/** Gathers what a person would see in a document and its text does not hold. */
export class Unread {
  private readonly found = new Map<UnreadKind, Set<number>>();

  add(kind: UnreadKind, place?: number): void {
    const places = this.found.get(kind) ?? new Set();
    this.found.set(kind, place === undefined ? places : places.add(place));
  }

  parts(unit: string): UnreadPart[] {
    return [...this.found].map(([kind, places]) => partOf(kind, unit, rangesOf(places)));
  }
}
