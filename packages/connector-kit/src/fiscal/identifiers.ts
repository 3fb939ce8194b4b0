import { message, type Message } from '../basics.js';

/** A usable identifier, or the end of a sentence that says why the text is not one. */
export type Reading = { id: string } | { problem: Message };

export const ACCESS_KEY_SHAPE = /^\d{6}[\dA-Z]{12}\d{26}$/;
const CNPJ_SHAPE = /^[\dA-Z]{12}\d{2}$/;
const CPF_SHAPE = /^\d{11}$/;
const PUNCTUATED_CPF = /^\d{1,3}\.\d{3}\.\d{3}-\d{2}$/;
const SCIENTIFIC = /^\d([.,]\d+)?E(\+\d+|\d{2})$/i;
const ROUNDED = message(
  'id_rounded',
  'was rounded by a spreadsheet: format the column as text and enter it again',
);

/** Modulo 11, with weights from 2 to `topWeight` repeating from the right. `A` is worth 17. */
export function checkDigit(text: string, topWeight = 9): string {
  const sum = [...text]
    .reverse()
    .reduce((all, char, at) => all + (char.charCodeAt(0) - 48) * (2 + (at % (topWeight - 1))), 0);
  return String(sum % 11 < 2 ? 0 : 11 - (sum % 11));
}

const hasCheckDigit = (text: string, topWeight?: number): boolean =>
  checkDigit(text.slice(0, -1), topWeight) === text.at(-1);

const hasTwoCheckDigits = (text: string, topWeight?: number): boolean =>
  !/^(.)\1*$/.test(text) &&
  hasCheckDigit(text, topWeight) &&
  hasCheckDigit(text.slice(0, -1), topWeight);

export const isCnpj = (text: string): boolean => CNPJ_SHAPE.test(text) && hasTwoCheckDigits(text);
export const isCpf = (text: string): boolean => CPF_SHAPE.test(text) && hasTwoCheckDigits(text, 11);
export const isAccessKey = (text: string): boolean =>
  ACCESS_KEY_SHAPE.test(text) && hasCheckDigit(text);

/** Drops punctuation, and the `.0` of a cell that was a number. Letters stay: they are significant. */
export function bareIdentifier(cell: string | number): string {
  return String(cell)
    .trim()
    .replace(/^(\d+)[.,]0{1,2}$/, '$1')
    .replace(/[\s\p{Cf}./'"=\p{Pd}]/gu, '')
    .toUpperCase();
}

/** Whether a cell names this CNPJ or CPF, even if it has lost its leading zeros. */
export function namesTaxId(cell: string | number, taxId: string): boolean {
  const bare = bareIdentifier(cell);
  return bare !== '' && bare.padStart(14, '0') === taxId.padStart(14, '0');
}

/** Reads a CNPJ or a CPF. The check digits tell how many leading zeros a cell has lost. */
export function readTaxId(cell: string | number): Reading {
  const text = String(cell).trim();
  const bare = bareIdentifier(text);
  if (isCnpj(bare)) return { id: bare };
  if (SCIENTIFIC.test(text)) return { problem: ROUNDED };
  if (!/^\d{1,14}$/.test(bare) && !CNPJ_SHAPE.test(bare)) {
    return { problem: message('tax_id_malformed', 'is not a CNPJ or a CPF') };
  }

  const [cnpj, cpf] = [bare.padStart(14, '0'), bare.padStart(11, '0')];
  const canBeCnpj = isCnpj(cnpj) && !PUNCTUATED_CPF.test(text);
  const canBeCpf = isCpf(cpf) && !text.includes('/');
  if (canBeCnpj && canBeCpf) {
    // A whole CPF is taken as written, unless it has the 0001 of a company's head office.
    if (bare === cpf && cnpj.slice(8, 12) !== '0001') return { id: cpf };
    const why = 'could be a CPF or a CNPJ that lost its zeros: write it with punctuation';
    return { problem: message('tax_id_ambiguous', why) };
  }
  if (canBeCnpj || canBeCpf) return { id: canBeCnpj ? cnpj : cpf };
  return { problem: message('tax_id_check_digits', 'has wrong check digits') };
}

/** Reads the key of an NF-e or a CT-e, with or without spaces and the prefix that its XML gives it. */
export function readAccessKey(cell: string | number): Reading {
  if (typeof cell === 'number' || SCIENTIFIC.test(cell.trim())) return { problem: ROUNDED };
  const key = bareIdentifier(cell).replace(/^(NFE|CTE)/, '');
  if (!ACCESS_KEY_SHAPE.test(key)) {
    return { problem: message('access_key_malformed', 'is not an access key of 44 characters') };
  }
  if (/0{25}$/.test(key)) return { problem: ROUNDED };
  if (hasCheckDigit(key)) return { id: key };
  return { problem: message('access_key_check_digit', 'has a wrong check digit') };
}
