import { z } from 'zod';
import { folded } from '../folded.js';

/** Text that is read by `read`, which returns undefined for what it cannot understand. */
export function cell<T>(
  read: (text: string) => T | undefined,
  message: string,
): z.ZodType<T, string> {
  return z.string().transform((text, context) => {
    const value = read(text);
    if (value === undefined) context.addIssue(message);
    return value ?? z.NEVER;
  });
}

/** One of several values, each of which has several spellings. */
function choiceCell<T>(choices: [T, string[]][], message: string): z.ZodType<T, string> {
  const simplified = (text: string): string => folded(text).replace(/[\s_-]/g, '');
  const values = new Map(
    choices.flatMap(([value, names]) => names.map((it) => [simplified(it), value])),
  );
  return cell((text) => values.get(simplified(text)), message);
}

export const YES = ['true', 'yes', 'y', '1', 'verdadeiro', 'sim', 's'];
export const NO = ['false', 'no', 'n', '0', 'falso', 'não'];

export const booleanCell = choiceCell(
  [
    [true, YES],
    [false, NO],
  ],
  'must be yes or no',
);

/** Text that a spreadsheet may have taken for a number or a formula, and spoilt. */
export const identifierCell = z
  .string()
  .refine((text) => !/^\d([.,]\d+)?E\+\d+$/i.test(text), {
    error:
      'was rounded by a spreadsheet, as in 1.23E+11. Format the column as text and fill it again',
    abort: true,
  })
  .refine((text) => !/^#(N\/[AD]|[A-ZÚ/0]+[!?]|#+)$/.test(text), {
    error: "is a spreadsheet's error, not a value",
    abort: true,
  });

/** A CPF kept as a number has lost its leading zeros. Its check digits confirm the repair. */
export const cpfCell = identifierCell.overwrite((text) => {
  const digits = text.replace(/^(\d{3,11})[.,]00?$/, '$1').replace(/[.\-\s]/g, '');
  return /^\d{3,10}$/.test(digits) ? digits.padStart(11, '0') : digits;
});

/** A whole number has no three decimals, so "1.200" is 1200. But "40.000" may be 40. */
export const wholeNumberCell = cell((text) => {
  if (/^\d{1,3}[.,]000$/.test(text)) return undefined;
  const digits = /^(\d+|[1-9]\d{0,2}([., ])\d{3}(?:\2\d{3})*)(?:[.,]00?)?$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/\D/g, ''));
}, 'must be a whole number in plain digits, such as 1000');
