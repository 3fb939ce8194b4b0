/*
 * A card holds one number, which readers write in different ways. The same card may be `00BC614E`,
 * `4E61BC00`, `0012345678` or, as a facility code and a number, `188,24910`.
 */

const NOTATIONS = ['decimal', 'hex', 'facility'] as const;
type Notation = (typeof NOTATIONS)[number];

/** How to turn what a reader types into what the students' records hold. */
export interface CardFormat {
  reader: Notation;
  records: Notation;
  /** The fewest bytes that a card has, since a reader may drop its leading zeros. */
  bytes: number;
  reversed: boolean;
  /** How many of its last bytes the records keep. Null is all. */
  keptBytes: number | null;
  /** How far the records fill it with zeros. Null is as far as its bytes can reach. */
  digits: number | null;
}

/** What the reader typed for a card, and what its student's record holds. */
export interface KnownCard {
  read: string;
  onRecord: string;
}

const FACILITY_BYTES = 3;
const NUMBERS_PER_FACILITY = 65_536n;
/** Serial numbers of more than five bytes have at least seven. */
const [SHORT_BYTES, LONG_BYTES] = [5, 7];

/** As the server compares cards. */
const keyOf = (card: string): string => card.replace(/[\s\p{P}\p{Cf}]/gu, '').toUpperCase();

function facilityValue(text: string): bigint | undefined {
  const [, facility, number] = /^(\d{1,3})(?:\D+|(?=\d{5}$))(\d{1,5})$/.exec(text) ?? [];
  if (!facility || !number || BigInt(number) >= NUMBERS_PER_FACILITY) return undefined;
  return BigInt(facility) * NUMBERS_PER_FACILITY + BigInt(number);
}

/** The card's bytes in hex, or undefined if the text is not in the reader's notation. */
function hexOf(text: string, { reader, bytes }: CardFormat): string | undefined {
  const key = keyOf(text);
  const readers: Record<Notation, () => string | undefined> = {
    decimal: () => (/^\d+$/.test(key) ? BigInt(key).toString(16) : undefined),
    hex: () => /^[\dA-F]+$/.exec(key)?.[0],
    facility: () => facilityValue(text.trim())?.toString(16),
  };
  const hex = readers[reader]();
  if (hex === undefined) return undefined;
  const own = Math.ceil(hex.length / 2);
  return hex.padStart(2 * Math.max(own, own > SHORT_BYTES ? LONG_BYTES : bytes), '0');
}

function written(hex: string, { records, digits }: CardFormat): string {
  const value = BigInt(`0x${hex}`);
  if (records === 'facility') {
    const [facility, number] = [value / NUMBERS_PER_FACILITY, value % NUMBERS_PER_FACILITY];
    if (digits === 0) return `${facility},${number}`;
    return `${String(facility).padStart(3, '0')},${String(number).padStart(5, '0')}`;
  }
  const radix = records === 'hex' ? 16 : 10;
  const widest = (16n ** BigInt(hex.length) - 1n).toString(radix);
  const text = value.toString(radix).toUpperCase();
  return text.padStart(digits ?? widest.length, '0');
}

/** A text that is not in the reader's notation is left as it is. */
export function convertCard(text: string, format: CardFormat | null | undefined): string {
  const bytes = format && hexOf(text, format)?.match(/../g);
  if (!format || !bytes) return text;
  if (format.reversed) bytes.reverse();
  const kept = format.records === 'facility' ? FACILITY_BYTES : format.keptBytes;
  return written(bytes.slice(-(kept ?? bytes.length)).join(''), format);
}

function* candidates(recordLength: number): Iterable<CardFormat | null> {
  yield null;
  for (const keptBytes of [null, 4, 3])
    for (const digits of [null, 0, recordLength])
      for (const reversed of [false, true])
        for (const bytes of [4, 3, 5])
          for (const reader of NOTATIONS)
            for (const records of NOTATIONS)
              yield { reader, records, bytes, reversed, keptBytes, digits };
}

export function fits(format: CardFormat | null, cards: KnownCard[]): boolean {
  return cards.every(({ read, onRecord }) => keyOf(convertCard(read, format)) === keyOf(onRecord));
}

/** The plainest format that explains every card: null if they need none, undefined if there is none. */
export function findFormat(cards: KnownCard[]): CardFormat | null | undefined {
  const recordLength = keyOf(cards[0]?.onRecord ?? '').length;
  return [...candidates(recordLength)].find((format) => fits(format, cards));
}
