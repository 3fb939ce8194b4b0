import { canonicalJson, naturalId, type NewRecord } from '@catraca/connector-kit';

export const contentOf = ({ data }: NewRecord): string => naturalId(canonicalJson(data));

/**
 * Leaves out the anticipations that an earlier page had too. Having no id, such a row may also be a
 * twin, so it is `doubtful` unless it is among the `surplus` rows by which the page exceeds its size.
 * Leaving it out is the error that a later reading can mend, since no record is ever deleted.
 */
export function withoutRepeats(
  records: NewRecord[],
  earlier: string[],
  surplus: number,
): { fresh: NewRecord[]; doubtful: NewRecord[] } {
  const unmatched = [...earlier];
  const fresh: NewRecord[] = [];
  const repeats: NewRecord[] = [];
  for (const record of records) {
    const match = unmatched.indexOf(contentOf(record));
    if (match >= 0) unmatched.splice(match, 1);
    (match >= 0 ? repeats : fresh).push(record);
  }
  return { fresh, doubtful: repeats.slice(Math.max(0, surplus)) };
}
