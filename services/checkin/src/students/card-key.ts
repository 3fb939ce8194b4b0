/**
 * The form in which cards are compared: without case or separators, so that `0a:1b` is `0A1B`.
 * It is stored in `cardKey`, so a change here needs a migration.
 */
export function cardKeyOf(card: string): string {
  return card.replace(/[\s\p{P}\p{Cf}]/gu, '').toUpperCase() || card;
}
