import type { Format } from './project.entities.js';

/** Gives the lines, pages or paragraphs of a file, and throws if it is not of its format. */
type Reader = (file: Buffer) => string[] | Promise<string[]>;

/** unpdf's own type for this does not resolve. */
interface OpenPdf {
  loadingTask: { destroy(): Promise<void> };
}

/** With every encoding allowed, short Portuguese is at times taken for another language. */
const ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'];
const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&amp;': '&' };

/** Loading is a step of its own, so that a broken library is never taken for a broken file. */
export const loadReader: Record<Format, () => Promise<Reader>> = {
  async text() {
    const { chardet } = await import('jschardet');
    const { decode } = await import('iconv-lite');
    return (file) => {
      if (file.length === 0) return [];
      const options = { maxBytes: file.length, includeEncodings: ENCODINGS };
      const { encoding } = chardet.detect(file, options);
      if (!encoding) throw new Error('The file is not text');
      return decode(file, encoding.replace(/-sig$/i, '')).split(/\r\n?|\n/);
    };
  },

  async pdf() {
    const { extractText, getDocumentProxy, getResolvedPDFJS } = await import('unpdf');
    await getResolvedPDFJS();
    return async (file) => {
      const pdf = (await getDocumentProxy(new Uint8Array(file), { verbosity: 0 })) as OpenPdf;
      const { text } = await extractText(pdf).finally(() => pdf.loadingTask.destroy());
      // A glyph with no known character comes out as a NUL.
      return text.map((page) => `${page.replace(/[\0\f]/g, ' ')}\n`);
    };
  },

  // By way of HTML, because mammoth's plain text leaves out notes and comments.
  async docx() {
    const { default: mammoth } = await import('mammoth');
    const convertImage = mammoth.images.imgElement(() => Promise.resolve({ src: '' }));
    const options = { convertImage, styleMap: 'comment-reference => sup' };
    return async (buffer) => {
      const { value: html } = await mammoth.convertToHtml({ buffer }, options);
      return html
        .replace(/\n|<br \/>/g, ' ')
        .split(/<\/?(?:p|h\d|li|dt)\b[^<>]*>/)
        .map((part) => part.replace(/<[^<>]*>/g, '').replace(/&\w+;/g, (it) => ENTITIES[it] ?? it))
        .filter((paragraph) => paragraph.trim() !== '');
    };
  },
};
