import { inSymbolFont, tickBox } from '../symbols.js';
import { childAt, childrenOf, isOn, valueAt, type XmlElement } from './xml.js';

/** Fields that show nothing, or only the number of a page. */
const SILENT = /^\s*(?:$|(?:XE|TA|TC|RD|SET|ASK|NEXT|ADVANCE|PRIVATE|ADDIN|(?:NUM)?PAGES?)\b)/i;

interface OpenField {
  instruction: string;
  form: XmlElement | undefined;
  hasResult: boolean;
}

function formValue(form: XmlElement | undefined): string | undefined {
  const box = childAt(form, 'w:checkBox');
  if (box) return tickBox(isOn(childAt(box, 'w:checked') ?? childAt(box, 'w:default')));
  const list = childAt(form, 'w:ddList');
  if (!list) return undefined;
  const chosen = Number(valueAt(list, 'w:result') ?? valueAt(list, 'w:default') ?? 0);
  return valueAt(childrenOf(list, 'w:listEntry')[chosen]) ?? '';
}

/** What a field with no stored result shows, or undefined if only Word can work that out. */
export function shownBy(instruction: string): string | undefined {
  const [, code, font] = /^\s*SYMBOL\s+(\d{2,3})\s+\\f\s+"([^"]+)"/i.exec(instruction) ?? [];
  if (code && font) return inSymbolFont(font, String.fromCharCode(Number(code)));
  return SILENT.test(instruction) ? '' : /^\s*MACROBUTTON\s+\S+\s(.*)/is.exec(instruction)?.[1];
}

/** A field runs from a "begin" mark over its instruction and its result, and may hold others. */
export class Fields {
  private readonly open: OpenField[] = [];
  private withoutResult = 0;

  /** Whether text here is part of an instruction, or is a form's value that is shown at its end. */
  get hideText(): boolean {
    return this.withoutResult > 0;
  }

  instruct(text: string): void {
    const field = this.open.at(-1);
    if (field) field.instruction += text;
  }

  /** Returns what is shown at the mark, or undefined if that is not known. */
  mark(mark: XmlElement): string | undefined {
    const type = mark.attributes.fldCharType;
    if (type === 'begin') {
      this.open.push({ instruction: '', form: childAt(mark, 'w:ffData'), hasResult: false });
      this.withoutResult += 1;
      return '';
    }
    const field = type === 'end' ? this.open.pop() : this.open.at(-1);
    if (!field || field.hasResult) return '';
    const value = formValue(field.form);
    if (type !== 'end' && value !== undefined) return '';
    field.hasResult = true;
    this.withoutResult -= 1;
    return type !== 'end' || this.hideText ? '' : (value ?? shownBy(field.instruction));
  }
}
