import {
  badCredentials,
  expectSuccess,
  message,
  retry,
  TaskEnd,
  type Reply,
} from '@catraca/connector-kit';
import { UnreadableFile } from '../fiscal/xml.js';
import { isZip, xmlsInZip } from '../fiscal/zip.js';

const NO_DATA = /nenhum arquivo xml (localizado|encontrado)|eventos n.{1,6}o encontrados/i;
const WRONG_KEY = /n.{1,6}o autenticado|api key n.{1,6}o informada/i;
const LONGEST_MESSAGE_BYTES = 2000;
/** Where the routes of both generations put what was asked for, in lower case. */
const CONTENT_FIELDS = ['data', 'xmls', 'eventos', 'relatoriobase64', 'xml', 'status'];
const MAX_NESTING = 6;

/** The content of a reply in which SIEG says outright that it has no documents. */
export const NOTHING = Symbol('nothing');

/** JSON, JSON inside a JSON string, or the text itself. */
function unwrap(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*["[{]/.test(value)) return value;
  try {
    return unwrap(JSON.parse(value.trim()));
  } catch {
    return value;
  }
}

export function fieldOf(value: unknown, name: string): unknown {
  const holder = unwrap(value);
  if (typeof holder !== 'object' || holder === null) return undefined;
  return Object.entries(holder).find(([key]) => key.toLowerCase() === name.toLowerCase())?.[1];
}

/** v1 may wrap its answer in a `Data` field. */
export const dataOf = (content: unknown): unknown => fieldOf(content, 'Data') ?? content;

const shortText = ({ body }: Reply): string =>
  body.length <= LONGEST_MESSAGE_BYTES && !isZip(body) ? body.toString() : '';

export const saysNoData = (reply: Reply): boolean =>
  [200, 404].includes(reply.status) && NO_DATA.test(shortText(reply));

/** A 2xx may say in its body that the call failed, and with which status. */
export function statedStatus(reply: Reply): number {
  const content = unwrap(shortText(reply));
  const stated = fieldOf(content, 'IsSuccess') === false && Number(fieldOf(content, 'StatusCode'));
  return stated || reply.status;
}

/** What a reply holds, told by its bytes: a ZIP as a Buffer, JSON, text, or `NOTHING`. */
export function contentOf(reply: Reply): unknown {
  const { body } = reply;
  if (WRONG_KEY.test(shortText(reply))) {
    throw badCredentials(message('sieg_key_refused', 'SIEG does not accept the API key'));
  }
  if (saysNoData(reply)) return NOTHING;
  expectSuccess(reply);
  if (isZip(body)) return body;

  const content = isMarkup(body) ? body : unwrap(body.toString());
  if (fieldOf(content, 'IsSuccess') !== false) return content;
  const stated = Number(fieldOf(content, 'StatusCode'));
  if (stated >= 400) expectSuccess({ ...reply, status: stated });
  const path = reply.url.pathname;
  throw retry(message('sieg_no_success', `${path} answered that it did not succeed`, { path }));
}

const isMarkup = (bytes: Buffer): boolean => /^\s*</.test(bytes.toString('utf8', 0, 256));

/** An XML that came as a JSON string gets back the bytes that its declaration promises. */
function bytesOfText(xml: string): Buffer {
  const isLatin1 =
    /^\s*<\?xml[^>]*encoding=["'](iso-8859-1|latin1)/i.test(xml) && !/[\u0100-\uffff]/.test(xml);
  return Buffer.from(xml, isLatin1 ? 'latin1' : 'utf8');
}

/** The files in a reply's content, or undefined if it is something else, such as an error's text. */
export function filesIn(given: unknown, depth = 0): Buffer[] | undefined {
  const content = unwrap(given);
  if (Buffer.isBuffer(content)) return [content];
  if (content === undefined || depth > MAX_NESTING) return undefined;
  if (typeof content === 'string') {
    const bytes = /^\s*</.test(content) ? bytesOfText(content) : Buffer.from(content, 'base64');
    return isZip(bytes) || isMarkup(bytes) ? [bytes] : undefined;
  }
  if (Array.isArray(content)) {
    const items = content.map((item) => filesIn(item, depth + 1));
    if (items.length > 0 && items.every((files) => !files)) return undefined;
    // One damaged item is rejected later, by name, and the rest of the page is kept.
    return items.flatMap((files) => files ?? Buffer.alloc(0));
  }
  return CONTENT_FIELDS.map((name) => filesIn(fieldOf(content, name), depth + 1)).find(Boolean);
}

export function unusable({ url }: Reply, what: 'token' | 'XML' | 'count' | 'workbook'): TaskEnd {
  const path = url.pathname;
  return retry(
    message('sieg_reply_lacks', `The reply of ${path} holds no ${what}`, { path, what }),
  );
}

/** The XMLs in a reply. None means that SIEG said so: anything unreadable ends the task. */
export async function xmlsOf(reply: Reply): Promise<Buffer[]> {
  const content = contentOf(reply);
  if (content === NOTHING) return [];
  const files = filesIn(content);
  const isWebPage = /^\s*<(!doctype )?html/i.test(reply.body.toString('utf8', 0, 256));
  if (!files || isWebPage) throw unusable(reply, 'XML');
  const [first] = files;
  if (!first || files.length > 1 || !isZip(first)) return files;
  return xmlsInZip(first).catch((error: unknown) => {
    throw error instanceof UnreadableFile ? retry(error.said) : error;
  });
}
