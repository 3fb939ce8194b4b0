/**
 * The form in which cards are compared: without case or separators, so that `0a:1b` is `0A1B`. It
 * is stored in `cardKey`, so a change here needs a migration.
 */
export function cardKeyOf(card: string): string {
  return card.replace(/[\s\p{P}\p{Cf}]/gu, '').toUpperCase() || card;
}

/** Drops leading zeros, as a spreadsheet does to a number. */
export const withoutZeros = (text: string): string => text.replace(/^0+(?=\d+$)/, '');

/** The same for `0012-3`, `00123` and `123`, any of which a spreadsheet may have made of another. */
export const looseKeyOf = (text: string): string => withoutZeros(cardKeyOf(text));
