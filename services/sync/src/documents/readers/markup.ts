const PROLOGUE = /^(?:\s+|<\?xml[^>]*>|<!--.*?-->)*/s;
const WHOLE_PAGE = /^<(?:!doctype\s+html|html|head|body|meta)\b/i;
const HTML_TAGS = 'a|b|br|center|div|font|h[1-6]|i|img|ol|p|pre|section|span|strong|table|title|ul';
const HTML_TAG = new RegExp(`<(?:/(?:${HTML_TAGS})|br ?/?)>`, 'gi');
const OFFICE_XML = /^<(?:\?mso-application|(?:w:wordDocument|pkg:package|office:document|svg)\b)/;
const ENCODED_MAIL = /^content-transfer-encoding: *(?:base64|quoted-printable)/im;
const OPENING_LENGTH = 65_536;

function isHtml(name: string, start: string): boolean {
  if (/\.(?:x?html?|mht(?:ml)?)$/i.test(name) || WHOLE_PAGE.test(start)) return true;
  // Markdown may hold HTML, and XML may use the same names for its own elements.
  if (/\.(?:md|markdown|xml)$/i.test(name)) return false;
  const tags = start.match(HTML_TAG)?.length ?? 0;
  return tags >= (start.startsWith('<') ? 1 : Math.max(3, start.length / 500));
}

/** Names the format if `text` is the source of a document, rather than what its reader sees. */
export function markupOf(name: string, text: string): string | undefined {
  const start = text.slice(0, OPENING_LENGTH).replace(PROLOGUE, '');
  if (start.startsWith('{\\rtf')) return 'RTF';
  if (start.startsWith('%!PS')) return 'PostScript';
  if (OFFICE_XML.test(start)) return 'XML';
  if (/^[\w-]+:/.test(start) && ENCODED_MAIL.test(start)) return 'MIME';
  return isHtml(name, start) ? 'HTML' : undefined;
}
