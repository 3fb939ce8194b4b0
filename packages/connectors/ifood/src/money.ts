import { message, scalarText, type Message } from '@catraca/connector-kit';
import Big from 'big.js';

const DECIMAL = /^-?\d{1,13}(\.\d{1,40})?(e[+-]?\d{1,2})?$/i;

/** Rejects one row of a reply, and lets the others be stored. */
export class UnusableRow extends Error {
  constructor(readonly said: Message) {
    super(said.text);
  }
}

/**
 * Reais, as a JSON number or as text, in whole cents; null where there is no amount. Digits past
 * the cent round half away from zero. Throws for a field that is not an amount.
 */
export function centsOf<Name extends string>(
  source: Record<string, unknown>,
  ...names: Name[]
): Record<Name, number | null> {
  const amounts = names.map((name) => {
    if ((source[name] ?? null) === null) return [name, null];
    const text = scalarText(source[name])?.trim() ?? '';
    const cents = DECIMAL.test(text) ? new Big(text).times(100).round().toNumber() : NaN;
    if (Number.isSafeInteger(cents)) return [name, cents];
    throw new UnusableRow(message('ifood_not_an_amount', `Its ${name} is not an amount`, { name }));
  });
  return Object.fromEntries(amounts) as Record<Name, number | null>;
}

/** For a field of a stored row that was not checked when it was read. */
export function centsOrNull(value: unknown): number | null {
  try {
    return centsOf({ value }, 'value').value;
  } catch (error) {
    if (error instanceof UnusableRow) return null;
    throw error;
  }
}

export const reaisText = (cents: number): string => new Big(cents).div(100).toFixed(2);
