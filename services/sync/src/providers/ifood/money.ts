import { scalarText } from '@catraca/connector-kit';
import Big from 'big.js';

const DECIMAL = /^-?\d{1,13}(\.\d{1,40})?(e[+-]?\d{1,2})?$/i;

/**
 * Reais, as a JSON number or as text, in whole cents; null where there is no amount. Digits past
 * the cent round half away from zero. A RangeError names a field that is not an amount.
 */
export function centsOf<Name extends string>(
  source: Record<string, unknown>,
  ...names: Name[]
): Record<Name, number | null> {
  const amounts = names.map((name) => {
    if ((source[name] ?? null) === null) return [name, null];
    const text = scalarText(source[name])?.trim() ?? '';
    const cents = DECIMAL.test(text) ? new Big(text).times(100).round().toNumber() : NaN;
    if (!Number.isSafeInteger(cents)) throw new RangeError(`Its ${name} is not an amount`);
    return [name, cents];
  });
  return Object.fromEntries(amounts) as Record<Name, number | null>;
}

export const reaisText = (cents: number): string => new Big(cents).div(100).toFixed(2);
