// The parts of PDF.js that are used here. unpdf's own types for them do not resolve.

export type Box = [left: number, bottom: number, right: number, top: number];

export type Matrix = [number, number, number, number, number, number];

export interface TextItem {
  str: string;
  transform: Matrix;
  width: number;
  fontName: string;
  hasEOL: boolean;
}

export interface Annotation {
  id: string;
  subtype: string;
  rect: Box;
  annotationFlags: number;
  contentsObj?: { str: string };
  titleObj?: { str: string };
  /** The page's text under a highlight, an underline or a strike. */
  overlaidText?: string;
  fieldType?: string;
  fieldName?: string;
  fieldValue?: string | string[] | null;
  password?: boolean;
  checkBox?: boolean;
  radioButton?: boolean;
  exportValue?: string;
  buttonValue?: string;
  options?: { exportValue: string; displayValue: string }[];
}

export interface Font {
  name?: string;
  composite?: boolean;
  /** Has a `firstChar` if each code merely stands for itself. */
  toUnicode?: { firstChar?: number };
}

export interface Operators {
  fnArray: number[];
  argsArray: unknown[][];
}

export interface Page {
  commonObjs: { has(id: string): boolean; get(id: string): Font | string };
  getTextContent(): Promise<{ items: TextItem[] }>;
  getAnnotations(): Promise<Annotation[]>;
  getOperatorList(): Promise<Operators>;
  cleanup(): void;
}

export interface Pdf {
  numPages: number;
  loadingTask: { destroy(): Promise<void> };
  getPage(number: number): Promise<Page>;
  getAttachments(): Promise<object | null>;
  getMetadata(): Promise<{ info: { IsXFAPresent?: boolean } }>;
}
