import { complaint } from '@catraca/platform';
import { z } from 'zod';
import { folded } from '../folded.js';

/** Text that is read by `read`, which returns undefined for what it cannot understand. */
export function cell<T>(
  read: (text: string) => T | undefined,
  expected: string,
): z.ZodType<T, string> {
  return z.string().transform((text, context) => {
    const value = read(text);
    if (value === undefined) context.addIssue(expected);
    return value ?? z.NEVER;
  });
}

export const YES = ['true', 'yes', 'y', '1', 'verdadeiro', 'sim', 's'];
export const NO = ['false', 'no', 'n', '0', 'falso', 'não'];

export const YES_OR_NO = complaint('yes_or_no', 'must be yes or no');

const BOOLEANS = new Map([...YES, ...NO].map((word) => [folded(word), YES.includes(word)]));
export const booleanCell = cell(
  (text) => BOOLEANS.get(folded(text).replace(/[\s_-]/g, '')),
  YES_OR_NO,
);

/** Text that a spreadsheet may have taken for a number or a formula, and spoilt. */
export const identifierCell = z
  .string()
  .refine((text) => !/^\d([.,]\d+)?E\+\d+$/i.test(text), {
    error: complaint(
      'cell_rounded',
      'was rounded by a spreadsheet, as in 1.23E+11. Format the column as text and fill it again',
    ),
    abort: true,
  })
  .refine((text) => !/^#(N\/[AD]|[A-ZÚ/0]+[!?]|#+)$/.test(text), {
    error: complaint('cell_is_error', "is a spreadsheet's error, not a value"),
    abort: true,
  });

/** A CPF kept as a number has lost its leading zeros. Its check digits confirm the repair. */
export const cpfCell = identifierCell.overwrite((text) => {
  const digits = text.replace(/^(\d{3,11})[.,]00?$/, '$1').replace(/[.\-\s]/g, '');
  return /^\d{3,10}$/.test(digits) ? digits.padStart(11, '0') : digits;
});

const NOT_WHOLE = complaint('plain_digits', 'must be a whole number in plain digits, such as 1000');

/** A whole number has no three decimals, so "1.200" is 1200. But "40.000" may be 40. */
export const wholeNumberCell = cell((text) => {
  if (/^\d{1,3}[.,]000$/.test(text)) return undefined;
  const digits = /^(\d+|[1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:[.,]00?)?$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ''));
}, NOT_WHOLE);
