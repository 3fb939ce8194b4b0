import type { UnreadKind } from '@catraca/connector-kit/document-text';
import { tickBox } from '../symbols.js';
import type { Painting } from './painting.js';
import type { Annotation } from './pdfjs.js';

const HIDDEN = 2;
const NOT_ON_SCREEN = 32;
const MARKS_ON_TEXT: Record<string, string> = {
  Highlight: 'highlighted',
  Underline: 'underlined',
  Squiggly: 'underlined',
  StrikeOut: 'struck out',
};
const FILES = ['FileAttachment', 'Sound', 'Movie', 'Screen', 'RichMedia', '3D'];
/** Annotations that show only text or a field's value, so that none of them is left unread. */
const TEXTUAL = ['Text', 'FreeText', 'Caret', 'Link', 'Widget', ...Object.keys(MARKS_ON_TEXT)];

const squeezed = (text: string): string => text.replace(/\s/g, '');

/** A pop-up only repeats its parent's note. */
export const isShown = ({ annotationFlags, subtype }: Annotation): boolean =>
  (annotationFlags & (HIDDEN | NOT_ON_SCREEN)) === 0 && subtype !== 'Popup';

/** What is drawn may be the stored text formatted, cut short or out of date. */
function withDrawn(stored: string, drawn: string): string {
  if (squeezed(stored).includes(squeezed(drawn))) return stored;
  return stored === '' ? drawn : `${drawn} (stored as ${stored})`;
}

function fieldValue(field: Annotation, drawn: string): string {
  const { fieldValue: value, options = [] } = field;
  if (field.checkBox) return tickBox(!!value && value !== 'Off' && value === field.exportValue);
  if (field.radioButton) return tickBox(!!value && value === field.buttonValue);
  if (field.password) return '';
  const chosen = [value ?? []]
    .flat()
    .map((it) => options.find(({ exportValue }) => exportValue === it)?.displayValue ?? it)
    .join(', ');
  // A list draws the options that were not chosen too.
  return field.fieldType === 'Ch' && chosen ? chosen : withDrawn(chosen, drawn);
}

/** An annotation or a form's field in words, or nothing if it has none. */
export function wordsOf(annotation: Annotation, painting: Painting | undefined): string {
  const { subtype, contentsObj, titleObj, overlaidText, fieldName } = annotation;
  const drawn = painting?.text.trim() ?? '';
  if (subtype === 'Widget') {
    const value = fieldValue(annotation, drawn);
    return value && `[${fieldName ? fieldName : 'field'}: ${value}]`;
  }
  const note = withDrawn(subtype === 'Link' ? '' : (contentsObj?.str ?? ''), drawn);
  const mark = MARKS_ON_TEXT[subtype];
  const author = titleObj?.str ? ` by ${titleObj.str}` : '';
  return (
    (mark && overlaidText ? `[${mark}: ${overlaidText}]` : '') +
    (note && `[${subtype === 'Stamp' ? 'stamp' : 'note'}${author}: ${note}]`)
  );
}

export function unreadKindOf(
  { subtype, fieldType, overlaidText }: Annotation,
  painting: Painting | undefined,
): UnreadKind | undefined {
  if (FILES.includes(subtype)) return 'attachment';
  if (painting?.hasPicture) return 'picture';
  if (fieldType === 'Sig' && painting?.hasDrawing) return 'drawing';
  if (subtype === 'StrikeOut' && !overlaidText) return 'drawing';
  const isWorded = subtype === 'Stamp' && painting?.text.trim() && !painting.hasDrawing;
  return TEXTUAL.includes(subtype) || isWorded ? undefined : 'drawing';
}
