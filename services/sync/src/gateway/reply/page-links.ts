import { unfinishedAt } from './mask.js';

const LOOK_BACK_BYTES = 120;
/** What stands before a link to another page: `"next_url": "`, `"next": {"href": "`, `"rel": "next", "href": "`. */
const BEFORE_A_PAGE_LINK =
  /"(?:[\w@.-]*(?:next|prev(?:ious)?|pr[oó]xim[ao])[_-]?(?:page|pagina)?[_-]?(?:link|ur[il]|href)?)"\s*(?::|(?::\s*\{|,)\s*"(?:href|ur[il])"\s*:)\s*"$/i;

/**
 * Points the links to other pages in a stream of JSON at the gateway. A client that followed one to the
 * provider would take its token there, and pass the limits. Any other address is data, and stays.
 */
export class PageLinks {
  private readonly needles: Buffer[];
  private readonly replacement: Buffer;
  /** What may be the start of a link, after the last bytes that were passed on. */
  private rest: Buffer = Buffer.alloc(0);
  private passedBytes = 0;

  constructor(origin: string, proxyPath: string) {
    const plain = `${origin}/`;
    this.needles = [plain, plain.replaceAll('/', '\\/')].map((it) => Buffer.from(it));
    this.replacement = Buffer.from(`${proxyPath}/`);
  }

  push(chunk: Buffer): Buffer {
    const bytes = Buffer.concat([this.rest, chunk]);
    const pieces: Buffer[] = [];
    let from = this.passedBytes;
    for (const [start, end] of this.linksIn(bytes)) {
      pieces.push(bytes.subarray(from, start), this.replacement);
      from = end;
    }
    const to = Math.max(from, Math.min(...this.needles.map((it) => unfinishedAt(bytes, it))));
    this.passedBytes = Math.min(to, LOOK_BACK_BYTES);
    this.rest = bytes.subarray(to - this.passedBytes);
    const last = bytes.subarray(from, to);
    return pieces.length > 0 ? Buffer.concat([...pieces, last]) : last;
  }

  end(chunk: Buffer): Buffer {
    return Buffer.concat([this.push(chunk), this.rest.subarray(this.passedBytes)]);
  }

  /** Where the origin of each starts and ends, in order. */
  private linksIn(bytes: Buffer): [number, number][] {
    const found: [number, number][] = [];
    for (const needle of this.needles) {
      let at = bytes.indexOf(needle, this.passedBytes);
      for (; at !== -1; at = bytes.indexOf(needle, at + 1)) {
        const before = bytes.toString('utf8', Math.max(0, at - LOOK_BACK_BYTES), at);
        if (BEFORE_A_PAGE_LINK.test(before)) found.push([at, at + needle.length]);
      }
    }
    return found.sort(([a], [b]) => a - b);
  }
}
