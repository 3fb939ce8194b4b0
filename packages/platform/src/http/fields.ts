import { z } from 'zod';
import { complaint } from '../message.js';

export const tooLong = (most: number): string =>
  complaint('text_too_long', `must have at most ${most} characters`, { most });

/** One line of text, trimmed, with accents composed so that equal-looking values are equal. */
export function textField(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .normalize()
    .min(1, complaint('empty_text', 'must not be empty'))
    .max(maxLength, tooLong(maxLength))
    .refine(
      (text) => !/[\p{Cc}\p{Cs}]/u.test(text),
      complaint('control_characters', 'must not hold control characters'),
    );
}

/** An id that nothing has is a 404 rather than a 400, whatever it looks like. */
export const idField = textField(64);

export const timeField = z.iso.datetime();

function isTimeZone(name: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone: name });
    return true;
  } catch {
    return false;
  }
}

export const timeZoneField = z
  .string()
  .max(64)
  .refine(
    isTimeZone,
    complaint('not_a_time_zone', 'must be an IANA time zone, such as America/Sao_Paulo'),
  );

/** A batch of scans formats the same time many times, so the last result is kept. */
let latest = { epochMs: NaN, text: '' };

export function isoTime(epochMs: number): string;
export function isoTime(epochMs: number | null): string | null;
export function isoTime(epochMs: number | null): string | null {
  if (epochMs === null) return null;
  if (epochMs !== latest.epochMs) latest = { epochMs, text: new Date(epochMs).toISOString() };
  return latest.text;
}
