import { HOUR_MS } from '../formats.js';
import type { SiscomexOptions } from './options.js';

const WINDOWS_PER_DAY = 24;

type Rules = Pick<SiscomexOptions, 'limit' | 'windowSeconds' | 'blockGrows' | 'utcOffsetHours'>;

interface Feature {
  /** The times of the calls that count. */
  calls: number[];
  blockedUntil: number;
  excesses: number;
  day: number;
}

/** The portal's own count, per feature and clock window. It shares no code with the limiter. */
export class ClockQuota {
  /** Calls that were answered with a block. */
  refused = 0;
  /** A time at which a day, and so a window, begins. */
  midnight: number;
  private readonly features = new Map<string, Feature>();

  constructor(private readonly rules: Rules) {
    this.midnight = -rules.utcOffsetHours * HOUR_MS;
  }

  /** Counts a call if it fits, and otherwise says when the block ends. */
  admit(name: string, now = Date.now()): number | undefined {
    const windowMs = this.rules.windowSeconds * 1000;
    const window = Math.floor((now - this.midnight) / windowMs);
    const day = Math.floor(window / WINDOWS_PER_DAY);
    const startOf = (index: number): number => this.midnight + index * windowMs;
    const dayEnd = startOf((day + 1) * WINDOWS_PER_DAY);

    const feature = this.feature(name);
    if (feature.day !== day) Object.assign(feature, { day, excesses: 0 });
    while ((feature.calls[0] ?? Infinity) < startOf(window)) feature.calls.shift();
    if (now < feature.blockedUntil) {
      if (this.rules.blockGrows) {
        feature.blockedUntil = Math.min(dayEnd, feature.blockedUntil + windowMs);
      }
    } else if (feature.calls.length < this.rules.limit) {
      feature.calls.push(now);
      return undefined;
    } else {
      feature.excesses += 1;
      feature.blockedUntil = Math.min(dayEnd, startOf(window + Math.min(3, feature.excesses)));
    }
    this.refused += 1;
    return feature.blockedUntil;
  }

  refund(name: string): void {
    this.feature(name).calls.pop();
  }

  /** As if another of the user's systems had passed the limit. */
  block(name: string, until: number): void {
    this.feature(name).blockedUntil = until;
  }

  private feature(name: string): Feature {
    const feature = this.features.get(name) ?? { calls: [], blockedUntil: 0, excesses: 0, day: 0 };
    this.features.set(name, feature);
    return feature;
  }
}

/** Rounds up, so that a block that was sped up has ended by the time quoted. */
export function blockMessage(until: number, options: SiscomexOptions): string {
  const stepMs = options.blockTimeFormat === 'seconds' ? 1000 : 60_000;
  const local = Math.ceil(until / stepMs) * stepMs + options.utcOffsetHours * HOUR_MS;
  const [date = '', time = ''] = new Date(local).toISOString().split('T');
  const quoted = {
    seconds: time.slice(0, 8),
    minutes: time.slice(0, 5),
    date: `${date.split('-').reverse().join('/')} ${time.slice(0, 5)}`,
  }[options.blockTimeFormat];
  return (
    `Foi atingido o limite de ${options.limit} acessos permitidos à funcionalidade em uma hora. ` +
    `A funcionalidade estará disponível novamente após as ${quoted}.`
  );
}
