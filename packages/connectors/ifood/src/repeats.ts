import { canonicalJson, naturalId, type NewRecord } from '@catraca/connector-kit';

export const contentOf = ({ data }: NewRecord): string => naturalId(canonicalJson(data));

/**
 * Leaves out the anticipations that an earlier page had too. With no id, such a row may be a second,
 * equal payment, so it is `doubtful` unless it is among the `surplus` rows beyond the page's size.
 * A later job can add a row that was left out, but could never delete one that was counted twice.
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
