import { format, getFormatFromId, getFormatInfo, isValidFormat, tokenize } from 'numfmt';

/** Higher ids are a workbook's own. */
const LAST_BUILT_IN = 163;
/** Excel allows no longer. */
const LONGEST_PATTERN = 255;

export interface NumberFormat {
  isDate?: boolean;
  /** Absent if the format shows values as they are. */
  show?: (value: number | string) => string;
}

/** Thousands separators and exponents depend on the reader's country and column, so are left out. */
export function numberFormat(id: number, ownPattern?: string): NumberFormat {
  const pattern = ownPattern ?? (id <= LAST_BUILT_IN ? getFormatFromId(id) : 'General');
  if (/^(general|@|)$/i.test(pattern)) return {};
  if (pattern.length > LONGEST_PATTERN || !isValidFormat(pattern)) return {};
  const { type, isDate } = getFormatInfo(pattern);
  if (isDate) return { isDate };
  if (type === 'scientific') return {};
  const ungrouped = tokenize(pattern)
    .flatMap((token) => (token.type === 'GROUP' ? [] : token.raw))
    .join('');
  return { show: (value) => format(ungrouped, value, { throws: false, invalid: '' }) };
}

export function dateText(serial: number, is1904: boolean): string {
  const DAYS_TO_1904 = 1462;
  return format('yyyy-mm-dd', is1904 ? serial + DAYS_TO_1904 : serial);
}

/** A whole number past 1 is a date, which has no time of day. */
export function timeText(serial: number): string | undefined {
  if (serial > 1 && Number.isInteger(serial)) return undefined;
  const minutes = Math.round(Math.abs(serial % 1) * 1440);
  return new Date(minutes * 60_000).toISOString().slice(11, 16);
}
