/**
 * Whole numbers in ascending order, as base64 of their differences, seven bits a byte. A set of
 * students takes about a byte for each, which lets a report count them exactly and quickly.
 */
export type Packed = string;

export function sorted(numbers: Iterable<number>): Float64Array {
  return new Float64Array(numbers).sort();
}

export function pack(numbers: Iterable<number>): Packed {
  const bytes: number[] = [];
  let previous = 0;
  for (const number of sorted(numbers)) {
    let rest = number - previous;
    for (; rest >= 128; rest = Math.floor(rest / 128)) bytes.push(128 + (rest % 128));
    bytes.push(rest);
    previous = number;
  }
  return Buffer.from(bytes).toString('base64');
}

export function unpack(packed: Packed, take: (number: number) => void): void {
  const bytes = Buffer.from(packed, 'base64');
  let number = 0;
  let weight = 1;
  for (let index = 0; index < bytes.length; index += 1) {
    const byte = bytes[index] ?? 0;
    number += (byte & 127) * weight;
    weight = byte < 128 ? 1 : weight * 128;
    if (byte < 128) take(number);
  }
}

export function union(sets: Packed[]): Packed {
  const members = new Set<number>();
  for (const set of sets) unpack(set, (number) => members.add(number));
  return pack(members);
}
