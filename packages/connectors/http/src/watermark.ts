import {
  clock,
  durationMs,
  fail,
  message,
  parseExactJson,
  scalarText,
  valueAt,
} from '@catraca/connector-kit';
import { DateTime } from 'luxon';
import type { WatermarkSettings } from './settings.js';

const DEFAULT_OVERLAP = '5m';
const WHOLE_NUMBER = /^\d+$/;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:([T ])(\d\d:\d\d:\d\d)(\.\d+)?(Z|[+-]\d\d:?\d\d)?)?$/;
/** A Unix time this large is in milliseconds. */
const EPOCH_MILLISECONDS = 10n ** 11n;

/** A mark as a number to compare. A time with no zone is taken as UTC, so it is written back unchanged. */
function magnitude(mark: string): bigint | undefined {
  if (WHOLE_NUMBER.test(mark)) return BigInt(mark);
  const [, date, , time = '00:00:00', fraction = '', zone = 'Z'] = ISO_TIME.exec(mark) ?? [];
  const ms = Date.parse(`${date}T${time}${fraction}${zone}`);
  return date && !Number.isNaN(ms) ? BigInt(ms) : undefined;
}

/** Undefined for a sequence number. */
function timeOf({ overlap, format }: WatermarkSettings, mark: string): number | undefined {
  const size = magnitude(mark);
  if (size === undefined) return undefined;
  if (!WHOLE_NUMBER.test(mark)) return Number(size);
  if (typeof overlap !== 'string' && !format) return undefined;
  return Number(size < EPOCH_MILLISECONDS ? size * 1000n : size);
}

/** Whether an item's own time of change is `since` or later, and not in the future. */
export function hasChangedSince(
  watermark: WatermarkSettings,
  item: unknown,
  since: number,
): boolean {
  const time = timeOf(watermark, scalarText(valueAt(item, watermark.field)) ?? '');
  return time !== undefined && time >= since && time <= clock.now();
}

/**
 * The highest of `current` and the items' values. Items that lack the field are passed over, and so
 * are those dated in the future, which would hide every change until then.
 */
export function highestMark(
  watermark: WatermarkSettings,
  current: string | undefined,
  items: unknown[],
): string | undefined {
  const { field } = watermark;
  const now = clock.now();
  let highest = { mark: current, size: magnitude(current ?? '') ?? -1n };
  for (const item of items) {
    const mark = scalarText(valueAt(item, field));
    if (mark === undefined) continue;
    const size = magnitude(mark);
    if (size === undefined) {
      const text = `An item's "${field}" is neither an ISO 8601 time nor a whole number`;
      throw fail(message('bad_watermark_value', text, { path: field }));
    }
    if ((timeOf(watermark, mark) ?? 0) > now) continue;
    if (highest.mark === undefined || size > highest.size) highest = { mark, size };
  }
  return highest.mark;
}

/** What a run has seen of the watermark's field so far. */
export interface Marks {
  mark?: string;
  /** The highest that is known to be older than the run. */
  floor?: string;
  /** Whether the list has shown that it is not in rising order of the field, or that it is changing. */
  isUnsettled?: boolean;
}

export function isRising(
  { field }: WatermarkSettings,
  items: unknown[],
  endsAtOrAbove = '0',
): boolean {
  const sizes = items.flatMap((it) => magnitude(scalarText(valueAt(it, field)) ?? '') ?? []);
  const floor = magnitude(endsAtOrAbove) ?? 0n;
  return sizes.every((it, n) => it >= (sizes[n - 1] ?? it)) && (sizes.at(-1) ?? floor) >= floor;
}

export const higherOf = (one: string | undefined, other: string | undefined): string | undefined =>
  (magnitude(one ?? '') ?? -1n) > (magnitude(other ?? '') ?? -1n) ? one : other;

/**
 * A row on an early page may change while later ones are read. A time is set back by the run's length to
 * cover that. A sequence number cannot be, so it advances only to one that was given out before the run.
 */
export function safeMark(watermark: WatermarkSettings, marks: Marks): string | undefined {
  const { mark, floor, isUnsettled } = marks;
  return isUnsettled && timeOf(watermark, mark ?? '') === undefined ? floor : mark;
}

/**
 * Where the next run starts, in the form that the provider wrote: before the mark by the overlap, and by
 * as long as the last run took, since an item on an early page may have changed while later ones were read.
 */
export function resumePoint(watermark: WatermarkSettings, mark: string, tookMs: number): string {
  const { overlap } = watermark;
  const size = magnitude(mark) ?? 0n;
  const backMs = BigInt(
    tookMs +
      (typeof overlap === 'number' ? overlap * 1000 : durationMs(overlap ?? DEFAULT_OVERLAP)),
  );
  if (WHOLE_NUMBER.test(mark)) {
    const backAsTime = size < EPOCH_MILLISECONDS ? backMs / 1000n + 1n : backMs;
    const back = timeOf(watermark, mark) === undefined ? BigInt(overlap ?? 1) : backAsTime;
    return String(size > back ? size - back : 0n);
  }
  const [, , separator, , fraction, zone] = ISO_TIME.exec(mark) ?? [];
  const iso = new Date(Number(size - backMs)).toISOString();
  if (!separator) return iso.slice(0, 10);
  return `${iso.slice(0, 10)}${separator}${iso.slice(11, fraction ? 23 : 19)}${zone ? 'Z' : ''}`;
}

/** With no `timeZone`, a date or a pattern is in the zone that the provider wrote `mark` in. */
function inFormat(watermark: WatermarkSettings, point: string, mark: string): string {
  const { format, timeZone } = watermark;
  if (!format) return point;
  const [, date, , , , offset] = ISO_TIME.exec(mark) ?? [];
  const zone =
    timeZone ?? (offset && offset !== 'Z' ? `UTC${offset.replace(/:?(..)$/, ':$1')}` : 'UTC');
  const utc = DateTime.fromMillis(timeOf(watermark, point) ?? 0, { zone: 'UTC', locale: 'en-US' });
  const time = utc.setZone(zone, { keepLocalTime: date !== undefined && !offset });
  switch (format) {
    case 'iso':
      return time.toUTC().toFormat("yyyy-MM-dd'T'HH:mm:ss'Z'");
    case 'unix':
      return String(time.toUnixInteger());
    case 'unix-ms':
      return String(time.toMillis());
    case 'http':
      return time.toJSDate().toUTCString();
    default:
      return time.toFormat(format === 'date' ? 'yyyy-MM-dd' : format);
  }
}

/** The text that the watermark's parameter takes in the next run. */
export function sinceText(watermark: WatermarkSettings, mark: string, tookMs: number): string {
  const text = inFormat(watermark, resumePoint(watermark, mark, tookMs), mark);
  return watermark.template?.replaceAll('{watermark}', () => text) ?? text;
}

/** A sequence number or a Unix time goes in a body as a number. */
export function sinceValue({ format = 'unix' }: WatermarkSettings, text: string): unknown {
  return format.startsWith('unix') && WHOLE_NUMBER.test(text) ? parseExactJson(text) : text;
}
