// Which bytes of a SQLite page hold nothing, by https://www.sqlite.org/fileformat2.html.

const [INDEX_INTERIOR, TABLE_INTERIOR, INDEX_LEAF, TABLE_LEAF] = [2, 5, 10, 13];
const FILE_HEADER_BYTES = 100;
/** A page number, as it starts an overflow page and an interior page's cells. */
const POINTER_BYTES = 4;

/** The rest of a long row, on pages of its own, each of which points to the next. */
export interface Overflow {
  firstPage: number;
  pages: number;
  /** Where the row ends on the last of them. */
  endsAt: number;
}

export const firstTrunkOf = (firstPage: Buffer): number => firstPage.readUInt32BE(32);

/** A trunk is a free page that lists other free pages. */
export function readTrunk(page: Buffer): { next: number; leaves: number[]; endsAt: number } {
  const length = page.readUInt32BE(4);
  const leaves = Array.from({ length }, (_, index) => page.readUInt32BE(8 + 4 * index));
  return { next: page.readUInt32BE(0), leaves, endsAt: 8 + 4 * length };
}

function readVarint(page: Buffer, start: number): { value: number; endsAt: number } {
  let value = 0;
  for (let at = start; at < start + 8; at += 1) {
    value = value * 128 + (page.readUInt8(at) % 128);
    if (page.readUInt8(at) < 128) return { value, endsAt: at + 1 };
  }
  return { value: value * 256 + page.readUInt8(start + 8), endsAt: start + 9 };
}

/** Nothing for a row that fits its page, or that fills its last overflow page to the end. */
function overflowOf(page: Buffer, type: number, cellAt: number): Overflow | undefined {
  if (type === TABLE_INTERIOR) return undefined;
  const size = readVarint(page, type === INDEX_INTERIOR ? cellAt + POINTER_BYTES : cellAt);
  const share = (of255: number): number => Math.floor(((page.length - 12) * of255) / 255) - 23;
  const [leastHere, mostHere] = [share(32), type === TABLE_LEAF ? page.length - 35 : share(64)];
  const perPage = page.length - POINTER_BYTES;
  const onLastPage = (size.value - leastHere) % perPage;
  if (size.value <= mostHere || leastHere + onLastPage <= mostHere) return undefined;

  const rowAt = type === TABLE_LEAF ? readVarint(page, size.endsAt).endsAt : size.endsAt;
  return {
    firstPage: page.readUInt32BE(rowAt + leastHere),
    pages: Math.ceil((size.value - leastHere) / perPage),
    endsAt: POINTER_BYTES + onLastPage,
  };
}

/**
 * Zeroes the unused bytes of a table's or an index's page, and returns its rows' overflows. The
 * page must not be a free one, which can look the same. An overflow page is left as it is: below
 * 128 GiB, the pointer that it starts with cannot be mistaken for a type.
 */
export function clearTreePage(page: Buffer, number: number): Overflow[] {
  const headerAt = number === 1 ? FILE_HEADER_BYTES : 0;
  const type = page.readUInt8(headerAt);
  if (![INDEX_INTERIOR, TABLE_INTERIOR, INDEX_LEAF, TABLE_LEAF].includes(type)) return [];
  const listAt = headerAt + (type < INDEX_LEAF ? 12 : 8);
  const cells = page.readUInt16BE(headerAt + 3);

  page.fill(0, listAt + 2 * cells, page.readUInt16BE(headerAt + 5));
  // Each hole that a deleted row left starts with the next one's place, and its own size.
  for (let at = page.readUInt16BE(headerAt + 1), last = 0; at > last; at = page.readUInt16BE(at)) {
    page.fill(0, at + 4, at + page.readUInt16BE(at + 2));
    last = at;
  }

  const overflows: Overflow[] = [];
  for (let cell = 0; cell < cells; cell += 1) {
    const overflow = overflowOf(page, type, page.readUInt16BE(listAt + 2 * cell));
    if (overflow) overflows.push(overflow);
  }
  return overflows;
}
