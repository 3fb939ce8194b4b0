import { groupBy, naturalId } from '@catraca/connector-kit';
import { windowsOf, type Range } from '../dates.js';
import { covers, merged, oneDay, spanOf, widened, within } from '../ranges.js';
import type { WholeWindow } from '../readings.js';

// A row with no id is stored under a key made of its fields. When iFood moves or corrects it, it gets
// a new key, and the record under the old one must go.

export interface Keyless {
  key: string;
  date: string | null;
  /** Whether this job has found it at iFood. */
  isSeen: boolean;
  /** Two records with one identity are probably one row, before and after a change. */
  identity?: string;
  /** Two with one likeness may be, which is enough to look again. */
  likeness?: string;
}

export interface Evidence {
  windows: WholeWindow[];
  /** The fingerprints of lookalikes that an earlier job found side by side at iFood. */
  vetted: string[];
  /** How many days iFood's date of a row may be from ours. */
  marginDays: number;
  windowDays: number;
  today: string;
}

export interface Finding {
  /** The keys of the records that iFood no longer has. */
  gone: string[];
  /** Windows to read, because a record in them may have moved to where its lookalike is. */
  toRead: Range[];
  vetted: string[];
}

function alikeBy(records: Keyless[], trait: 'identity' | 'likeness'): Keyless[][] {
  const having = records.filter((it) => it[trait] !== undefined);
  return [...groupBy(having, (it) => it[trait]).values()].filter((group) => group.length > 1);
}

const fingerprintOf = (group: Keyless[]): string =>
  naturalId(...group.map(({ key }) => key).sort()).slice(0, 10);

export function findMoved(records: Keyless[], evidence: Evidence): Finding {
  const { windows, marginDays, windowDays, today } = evidence;
  const vetted = new Set(evidence.vetted);
  const isNew = (group: Keyless[]): boolean => !vetted.has(fingerprintOf(group));
  const read = merged(windows);
  const answered = merged(windows.filter(({ isAnswered }) => isAnswered));

  // An empty reply may be a fault, so it removes only a record whose successor has been found.
  const succeeded = new Set(
    alikeBy(records, 'identity')
      .filter((group) => group.some(({ isSeen }) => isSeen) && isNew(group))
      .flat(),
  );
  function isGone(record: Keyless): boolean {
    const { isSeen, date } = record;
    if (isSeen) return false;
    if (succeeded.has(record) && (date === null || covers(read, oneDay(date)))) return true;
    return date !== null && covers(answered, widened(oneDay(date), marginDays));
  }
  const gone = new Set(records.filter(isGone));

  const kept = records.filter((it) => !gone.has(it) && it.date !== null);
  const groups = [...alikeBy(kept, 'identity'), ...alikeBy(kept, 'likeness')].filter((group) =>
    group.some(({ date }) => date !== group[0]?.date),
  );
  const doubtful = new Set(groups.filter((it) => it.some(({ isSeen }) => !isSeen) && isNew(it)));
  const daysOf = (some: Keyless[]): Range[] =>
    some.flatMap(({ date }) => {
      if (date === null) return [];
      return within([widened(oneDay(date), marginDays)], { to: date > today ? date : today });
    });
  const unseen = merged(daysOf([...doubtful].flat().filter(({ isSeen }) => !isSeen)));
  return {
    gone: [...gone].map(({ key }) => key),
    // A window that holds the lookalike too cannot be empty, and so settles the matter.
    toRead: merged([...doubtful].flatMap((group) => spanOf(daysOf(group)) ?? []))
      .flatMap((span) => windowsOf(span, windowDays))
      .filter((window) => within(unseen, window).length > 0),
    vetted: [...new Set(groups.filter((it) => !doubtful.has(it)).map(fingerprintOf))],
  };
}
