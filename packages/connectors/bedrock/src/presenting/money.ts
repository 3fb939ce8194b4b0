const CURRENCIES: Record<string, string> = { R$: 'BRL', US$: 'USD', '€': 'EUR', '£': 'GBP' };

/** One sum, with no other figure beside it. */
const SUM = /^[^\d(-]*?(R\$|US\$|€|£|\$|\b(?:BRL|USD|EUR|GBP))\s*(\d[\d.,]*\d|\d)(\D*)$/;
const MULTIPLIER = /^\s*(mi|bi|tri|thousand|(k|m|mm|bn)\b)/i;

const WITH_COMMA = /^(\d+|[1-9]\d{0,2}(\.\d{3})+)(,\d{1,2})?$/;
const WITH_POINT = /^(\d+|[1-9]\d{0,2}(,\d{3})+)\.\d{1,2}$/;
const WHOLE_WITH_COMMAS = /^[1-9]\d{0,2}(,\d{3})+$/;

function decimalOf(figure: string, currency: string): string | undefined {
  if (WITH_COMMA.test(figure)) return figure.replaceAll('.', '').replace(',', '.');
  // "R$ 5,899" is the price of a litre, and not five thousand.
  const isWhole = WHOLE_WITH_COMMAS.test(figure) && ['$', 'GBP'].includes(currency);
  return isWhole || WITH_POINT.test(figure) ? figure.replaceAll(',', '') : undefined;
}

/** The number in a sum as it was written, such as "R$ 3.200,00". None if it could be misread. */
export function readMoney(written: string): { amount: string; currency: string } | undefined {
  const [, sign = '', figure = '', after = ''] = SUM.exec(written) ?? [];
  const currency = CURRENCIES[sign] ?? sign;
  const amount = MULTIPLIER.test(after) ? undefined : decimalOf(figure, currency);
  return amount ? { amount: amount.replace(/^0+(?=\d)/, ''), currency } : undefined;
}
