import type { UnreadKind } from '@catraca/connector-kit/document-text';
import type { Unread } from '../../unread-parts.js';
import type { Reader } from '../reader.js';
import { hasUnknownSigns, inSymbolFont, tickBox } from '../symbols.js';
import { Asides } from './asides.js';
import { unreadKindOf } from './drawings.js';
import { CONTAINERS, isInvisible, KNOWN_EXTENSIONS, SIGNS } from './elements.js';
import { linear } from './equations.js';
import { Fields, shownBy } from './fields.js';
import { Numbering } from './numbering.js';
import { openParts, type Parts } from './parts.js';
import { joinStruckRuns, runFormatOf, shownText } from './runs.js';
import { Styles } from './styles.js';
import { columnsOf, TableLines } from './tables.js';
import { childAt, childrenOf, isOn, valueAt, type XmlElement } from './xml.js';

const oneLine = (text: string): string => text.replace(/\n+/g, ' ').trim();

/**
 * Walks every element of a Word document. Each is read, known to be invisible, or noted as unread,
 * so nothing is passed over in silence. The libraries that convert DOCX drop what they do not know.
 * A paragraph or a table's row ends with a line break.
 */
class DocumentWalker {
  private readonly styles: Styles;
  private readonly numbering: Numbering;
  private readonly asides: Asides;
  private readonly fields = new Fields();
  private paragraphStyles: XmlElement[] = [];
  private runFormat = runFormatOf([]);
  private table = new TableLines();
  private columns: string[] = [];
  /** How many paragraphs and rows enclose this point, and how many outermost ones came before. */
  private depth = 0;
  private lines = 0;

  constructor(
    private readonly parts: Parts,
    private readonly unread: Unread,
  ) {
    const { byName } = parts;
    this.styles = new Styles(byName.get('w:styles'));
    this.numbering = new Numbering(byName.get('w:numbering'), this.styles, (it) =>
      this.noteUnread(it),
    );
    this.asides = new Asides(parts);
  }

  paragraphs(): string[] {
    let text = `${this.read(this.parts.document)}\n`;
    for (const { label, content } of this.asides.found.values()) {
      text += this.line(() => {
        const aside = content ? oneLine(this.inside(content)) : this.noteUnread('unknown');
        return aside && `${label} ${aside}`;
      });
    }
    // A field that never ends has hidden all that came after it.
    if (this.fields.hideText) this.unread.add('unknown');
    return joinStruckRuns(text)
      .split('\n')
      .filter((line) => line.trim() !== '');
  }

  private noteUnread(kind: UnreadKind): string {
    this.unread.add(kind, this.lines + 1);
    return '';
  }

  private inside(element: XmlElement): string {
    return element.children.map((child) => this.read(child)).join('');
  }

  private read(element: XmlElement): string {
    const { name, attributes } = element;
    switch (name) {
      case 'w:p':
        return this.line(() => this.paragraph(element));
      case 'w:r':
        return this.run(element);
      case 'w:t':
      case 'm:t':
        return this.shown(shownText(element.text.replace(/[\r\n]/g, ' '), this.runFormat));
      case 'w:sym': {
        const code = String.fromCharCode(parseInt(attributes.char ?? '', 16));
        return this.shown(inSymbolFont(attributes.font ?? '', code));
      }
      case 'w:rt':
        return `(${this.inside(element)})`;
      case 'w:tbl':
        return this.wholeTable(element);
      case 'w:tr':
        return this.line(() => this.row(element));
      case 'w:tc':
        return this.cell(element);
      case 'w:sdt':
        return this.control(element);
      case 'w:fldSimple':
        return (
          this.inside(element) || (shownBy(attributes.instr ?? '') ?? this.noteUnread('field'))
        );
      case 'w:fldChar':
        return this.fields.mark(element) ?? this.noteUnread('field');
      case 'w:instrText':
        this.fields.instruct(element.text);
        return '';
      case 'w:footnoteReference':
      case 'w:endnoteReference':
      case 'w:commentReference':
        return this.asides.refer(element);
      case 'w:sectPr':
        this.asides.endSection(element);
        return '';
      case 'w:del':
        return this.noteUnread('deletion');
      case 'w:moveFrom':
        return '';
      case 'w:altChunk':
      case 'w:subDoc':
        return this.noteUnread('attachment');
      case 'w:drawing':
      case 'w:pict':
      case 'w:object':
      case 'w:background':
        return this.drawing(element);
      case 'mc:AlternateContent':
        return this.alternative(element);
      default:
        return this.other(element);
    }
  }

  private other(element: XmlElement): string {
    const { name } = element;
    if (CONTAINERS.has(name)) return this.inside(element);
    if (isInvisible(name)) return '';
    if (!name.startsWith('m:'))
      return SIGNS[name] ?? this.noteUnread('unknown') + this.inside(element);
    const equation = linear(element, (part) => this.inside(part));
    return equation ?? `${this.noteUnread('equation')}${this.inside(element)} `;
  }

  private line(write: () => string): string {
    this.depth += 1;
    const text = oneLine(write());
    this.depth -= 1;
    if (this.depth === 0 && text !== '') this.lines += 1;
    return `${text}\n`;
  }

  private paragraph(paragraph: XmlElement): string {
    const outer = this.paragraphStyles;
    const styles = this.styles.lineage(valueAt(paragraph, 'w:pPr', 'w:pStyle'));
    this.paragraphStyles = styles;
    const mark = childAt(paragraph, 'w:pPr', 'w:rPr');
    const isGone =
      childAt(mark, 'w:del') ?? childAt(mark, 'w:moveFrom') ?? isOn(childAt(mark, 'w:vanish'));
    const isUnnumbered = isGone && !childAt(paragraph, 'w:r', 'w:t');
    const label = isUnnumbered ? '' : this.numbering.next([paragraph, ...styles]);
    const text = this.inside(paragraph);
    this.paragraphStyles = outer;
    const section = childAt(paragraph, 'w:pPr', 'w:sectPr');
    if (section) this.asides.endSection(section);
    return `${label} ${text}`;
  }

  private run(run: XmlElement): string {
    const outer = this.runFormat;
    const styles = this.styles.lineage(valueAt(run, 'w:rPr', 'w:rStyle'));
    this.runFormat = runFormatOf([run, ...styles, ...this.paragraphStyles]);
    const text = this.inside(run);
    this.runFormat = outer;
    return text;
  }

  private shown(text: string): string {
    if (this.runFormat.isHidden || this.fields.hideText) return '';
    if (hasUnknownSigns(joinStruckRuns(text))) this.noteUnread('characters');
    return text;
  }

  private wholeTable(table: XmlElement): string {
    const outer = this.table;
    this.table = new TableLines();
    const text = this.inside(table);
    this.table = outer;
    return text;
  }

  private row(row: XmlElement): string {
    if (childAt(row, 'w:trPr', 'w:del')) return this.noteUnread('deletion');
    const outer = this.columns;
    this.columns = [];
    const stray = this.inside(row);
    const line = this.table.lineOf(row, this.columns);
    this.columns = outer;
    return line + stray;
  }

  private cell(cell: XmlElement): string {
    const text = oneLine(this.inside(cell));
    this.columns.push(...columnsOf(cell, text));
    return '';
  }

  /** A tick box may be drawn with any sign of any font, so its state is what is read. */
  private control(control: XmlElement): string {
    const box = childAt(control, 'w:sdtPr', 'checkbox');
    const isInline = childAt(control, 'w:sdtContent', 'w:r');
    return box && isInline ? tickBox(isOn(childAt(box, 'checked'))) : this.inside(control);
  }

  private alternative(element: XmlElement): string {
    const chosen =
      childrenOf(element, 'mc:Choice').find(({ attributes }) =>
        KNOWN_EXTENSIONS.test(attributes.Requires ?? ''),
      ) ?? childAt(element, 'mc:Fallback');
    return chosen ? this.inside(chosen) : this.noteUnread('unknown');
  }

  private drawing(element: XmlElement): string {
    const { name, attributes, children } = element;
    const kind = unreadKindOf(element);
    if (kind) return this.noteUnread(kind);
    const text = name === 'w:txbxContent' ? oneLine(this.inside(element)) : attributes.string;
    if (text) return ` [text box: ${text}] `;
    if (name === 'a:t') return ` ${element.text} `;
    return text === '' ? '' : children.map((child) => this.drawing(child)).join('');
  }
}

export const read: Reader = async (file, unread) =>
  new DocumentWalker(await openParts(file), unread).paragraphs();
