export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export const padded = (value: number | string, length: number): string =>
  String(value).padStart(length, '0');

/** The modulo 11 check digit of Brazilian tax ids and document keys. */
export function checkDigit(text: string, topWeight = 9): number {
  const sum = [...text]
    .reverse()
    .reduce(
      (total, char, at) => total + (char.charCodeAt(0) - 48) * (2 + (at % (topWeight - 1))),
      0,
    );
  return ((sum * 10) % 11) % 10;
}

/** Makes items 1 to `length`. */
export const numbered = <Item>(length: number, make: (n: number) => Item): Item[] =>
  Array.from({ length }, (_, index) => make(index + 1));
