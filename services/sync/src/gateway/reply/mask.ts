import { spellingsOf, textsIn } from '../../calls/redact.js';

/** A shorter secret may be part of any word, so it is masked only where it stands as a value. */
const SHORTEST_UNMISTAKABLE = 8;
const AROUND_A_VALUE = [
  ['=', ''],
  ['"', '"'],
  ['Bearer ', ''],
];
const NOTHING = Buffer.alloc(0);

/** What to look for, and the part of it that is the secret. */
interface Needle {
  bytes: Buffer;
  from: number;
  to: number;
}

function needlesFor(secret: string): Needle[] {
  const frames = secret.length < SHORTEST_UNMISTAKABLE ? AROUND_A_VALUE : [[]];
  return frames.map(([before = '', after = '']) => {
    const bytes = Buffer.from(before + secret + after);
    return { bytes, from: before.length, to: bytes.length - after.length };
  });
}

/** The first place from which the rest of `text` is the beginning of `needle`, or else its end. */
export function unfinishedAt(text: Buffer, needle: Buffer): number {
  const first = needle[0] as number;
  let at = text.indexOf(first, Math.max(0, text.length - needle.length + 1));
  while (at !== -1 && needle.compare(text, at, text.length, 0, text.length - at) !== 0) {
    at = text.indexOf(first, at + 1);
  }
  return at === -1 ? text.length : at;
}

/**
 * Overwrites secrets with asterisks in a stream of bytes, which keeps its length. It holds back only
 * an end that may be the start of a secret, so events pass as they come.
 */
export class Mask {
  private readonly needles: Needle[];
  /** The same bytes, as they came and as they will go. */
  private held: Buffer = NOTHING;
  private heldMasked: Buffer = NOTHING;

  /** Every text inside `secrets` is one. */
  constructor(secrets: unknown) {
    const texts = [...new Set(textsIn(secrets))];
    this.needles = [...new Set(texts.flatMap(spellingsOf))].flatMap(needlesFor);
  }

  /** Masks a whole header. */
  text(value: string): string {
    const bytes = Buffer.from(`"${value}"`, /[\u0100-\uffff]/.test(value) ? 'utf8' : 'latin1');
    return this.masked(bytes, bytes).toString('latin1').slice(1, -1);
  }

  push(chunk: Buffer): Buffer {
    const isFresh = this.held.length === 0;
    const bytes = isFresh ? chunk : Buffer.concat([this.held, chunk]);
    const masked = this.masked(bytes, isFresh ? chunk : Buffer.concat([this.heldMasked, chunk]));
    const end = Math.min(bytes.length, ...this.needles.map((it) => unfinishedAt(bytes, it.bytes)));
    this.held = bytes.subarray(end);
    this.heldMasked = masked.subarray(end);
    return masked.subarray(0, end);
  }

  end(): Buffer {
    return this.heldMasked;
  }

  /** Searches bytes that nothing has overwritten, because one secret may hold another. */
  private masked(searched: Buffer, soFar: Buffer): Buffer {
    let masked = soFar;
    for (const { bytes, from, to } of this.needles) {
      for (let at = searched.indexOf(bytes); at !== -1; at = searched.indexOf(bytes, at + 1)) {
        if (masked === searched) masked = Buffer.from(searched);
        masked.fill('*', at + from, at + to);
      }
    }
    return masked;
  }
}
