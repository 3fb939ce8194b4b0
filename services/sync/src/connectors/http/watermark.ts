import { clock } from '@catraca/platform';
import { durationMs } from '../../limits/rules.js';
import { scalarText } from '../../records/exact-json.js';
import { fail } from '../outcome.js';
import type { WatermarkSettings } from './settings.js';
import { valueAt } from './value-at.js';

const DEFAULT_OVERLAP = '5m';
const WHOLE_NUMBER = /^\d+$/;
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:([T ])(\d\d:\d\d:\d\d)(\.\d+)?(Z|[+-]\d\d:?\d\d)?)?$/;
/** A Unix time this large is in milliseconds. */
const EPOCH_MILLISECONDS = 10n ** 11n;

/** A time with no zone is read and written back as if in UTC, which leaves its digits alone. */
function magnitude(mark: string): bigint | undefined {
  if (WHOLE_NUMBER.test(mark)) return BigInt(mark);
  const [, date, , time = '00:00:00', fraction = '', zone = 'Z'] = ISO_TIME.exec(mark) ?? [];
  const ms = Date.parse(`${date}T${time}${fraction}${zone}`);
  return date && !Number.isNaN(ms) ? BigInt(ms) : undefined;
}

/**
 * The highest of `current` and the items' values. Items that lack the field are passed over, and so
 * are those dated in the future, which would hide every change until then.
 */
export function highestMark(
  { field, overlap }: WatermarkSettings,
  current: string | undefined,
  items: unknown[],
  now = clock.now(),
): string | undefined {
  let highest =
    current === undefined ? undefined : { mark: current, size: magnitude(current) ?? 0n };
  for (const item of items) {
    const mark = scalarText(valueAt(item, field));
    if (mark === undefined) continue;
    const size = magnitude(mark);
    if (size === undefined)
      throw fail(`An item's "${field}" is neither an ISO 8601 time nor a whole number`);
    const isTime = typeof overlap === 'string' || !WHOLE_NUMBER.test(mark);
    const isInSeconds = WHOLE_NUMBER.test(mark) && size < EPOCH_MILLISECONDS;
    if (isTime && size * (isInSeconds ? 1000n : 1n) > now) continue;
    if (!highest || size > highest.size) highest = { mark, size };
  }
  return highest?.mark;
}

/**
 * Where the next run starts, in the form that the provider wrote: before the mark by the overlap, and by
 * as long as the last run took, since an item on an early page may have changed while later ones were read.
 */
export function resumePoint({ overlap }: WatermarkSettings, mark: string, tookMs: number): string {
  const size = magnitude(mark) ?? 0n;
  const backMs = BigInt(
    tookMs +
      (typeof overlap === 'number' ? overlap * 1000 : durationMs(overlap ?? DEFAULT_OVERLAP)),
  );
  if (WHOLE_NUMBER.test(mark)) {
    const backAsTime = size < EPOCH_MILLISECONDS ? backMs / 1000n + 1n : backMs;
    const back = typeof overlap === 'string' ? backAsTime : BigInt(overlap ?? 1);
    return String(size > back ? size - back : 0n);
  }
  const [, , separator, , fraction, zone] = ISO_TIME.exec(mark) ?? [];
  const iso = new Date(Number(size - backMs)).toISOString();
  if (!separator) return iso.slice(0, 10);
  return `${iso.slice(0, 10)}${separator}${iso.slice(11, fraction ? 23 : 19)}${zone ? 'Z' : ''}`;
}
