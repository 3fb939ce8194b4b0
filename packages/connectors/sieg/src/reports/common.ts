import {
  column,
  labelledObject,
  textField,
  withPeriodInOrder,
  words,
} from '@catraca/connector-kit';
import { folded, wordsOf } from '@catraca/connector-kit/indexing';
import { monthField } from '../settings.js';

export const COMPANY = column('text', 'Company', 'Empresa');
export const TAX_ID = column('text', 'CNPJ or CPF', 'CNPJ ou CPF');
export const MONTH = column('date', 'Month', 'Mês');
export const NOTICE = column('notice', 'Notice', 'Aviso');

export const filterFields = labelledObject({
  labels: {
    search: words('Search', 'Buscar'),
    from: words('From the month', 'Do mês'),
    to: words('To the month', 'Até o mês'),
  },
  hints: {
    search: words('A name, CNPJ or CPF.', 'Nome, CNPJ ou CPF.'),
    from: words('Such as 2026-03.', 'Como 03/2026.'),
    to: words('Included.', 'Inclusive.'),
  },
});

export const searchAndMonths = withPeriodInOrder(
  filterFields({
    search: textField(200).optional(),
    from: monthField.optional(),
    to: monthField.optional(),
  }),
);

/** Whether each word of the search is in one of the texts, whatever their case, accents and punctuation. */
export function matches(search: string | undefined, ...texts: (string | undefined)[]): boolean {
  if (!search) return true;
  const all = folded(texts.join(' '));
  return wordsOf(search).every((word) => all.includes(word));
}
