import { codeFields, message, toMessage, type Message } from '@catraca/platform/basics';
import { z } from 'zod';

const KINDS = {
  scan: message('unread_scan', 'Scans or pictures with little or no text'),
  no_text: message('unread_no_text', 'Pages with no text'),
  picture: message('unread_picture', 'Pictures'),
  drawing: message('unread_drawing', 'Drawings or handwriting'),
  chart: message('unread_chart', 'Charts or diagrams'),
  equation: message('unread_equation', 'The layout of equations'),
  attachment: message('unread_attachment', 'Embedded or attached files'),
  field: message('unread_field', 'Fields with no stored result'),
  form: message('unread_form', 'An XFA form'),
  numbering: message('unread_numbering', 'The style of list numbers, which were read as digits'),
  deletion: message('unread_deletion', 'Text deleted in tracked changes'),
  strike: message('unread_strike', 'Lines through text, which was read as if it stood'),
  characters: message('unread_characters', 'Characters that the font does not identify'),
  unknown: message('unread_unknown', 'Damaged or unknown content'),
  earlier_release: message(
    'unread_earlier_release',
    'An earlier release read it, and may have missed parts: upload it again',
  ),
};
export type UnreadKind = keyof typeof KINDS;

export const unreadPartSchema = z
  .object({
    kind: z.enum(Object.keys(KINDS) as UnreadKind[]),
    unit: z.string().describe('What `places` counts: page, paragraph or line.'),
    places: z.string().describe('Such as "1-3, 7". Empty if it concerns the whole document.'),
    description: z.string(),
  })
  .meta({ id: 'UnreadPart' });
export type UnreadPart = z.infer<typeof unreadPartSchema>;

export const warningSchema = z.object({ text: z.string(), ...codeFields });

/** What a document's text lacks. What earlier releases stored has only `unreadable`. */
export interface Gaps {
  /** Why no text could be taken from it. */
  unreadable: string | null;
  /** The same reason, with its code. */
  whyUnreadable?: Message | null;
  /** What a reader sees and the text does not hold. */
  unreadParts?: UnreadPart[] | null;
}

function describe({ kind, unit, places }: Omit<UnreadPart, 'description'>): Message {
  const what = KINDS[kind];
  if (!places) return what;
  const count = places.split(/[-,]/).length;
  const where = kind === 'no_text' ? `: ${places}` : ` (${unit}${count > 1 ? 's' : ''} ${places})`;
  return message('unread_at', what.text + where, { what, unit, places, count });
}

export function unreadPart(kind: UnreadKind, unit: string, places: string): UnreadPart {
  return { kind, unit, places, description: describe({ kind, unit, places }).text };
}

/** The file is not kept, so one that was uploaded before parts were noted cannot be checked again. */
export function unreadPartsOf({ unreadable, unreadParts }: Gaps): UnreadPart[] {
  return unreadParts ?? (unreadable ? [] : [unreadPart('earlier_release', '', '')]);
}

/** Why a document is unreadable, or else each of its unread parts. Empty if it was read whole. */
export function warningsOf(gaps: Gaps): Message[] {
  if (gaps.unreadable) return [gaps.whyUnreadable ?? toMessage(gaps.unreadable)];
  return unreadPartsOf(gaps).map(describe);
}
