import { boundsOf, dayAt } from '@catraca/connector-kit/indexing';
import type { DayTotal, Period } from '@catraca/connector-kit';
import { byId, groupBy, idsOf, type Session } from '@catraca/platform';
import { totalPrefix, TotalRow, withoutPrefix, type IndexRow } from './index.entities.js';

type Counted = Pick<IndexRow, 'id' | 'setId' | 'amounts'>;

interface Move {
  entry: Counted;
  sign: 1 | -1;
}

function moved({ id, records, amounts }: TotalRow, moves: Move[]): TotalRow {
  const sums = new Map(amounts.map((it) => [it[0], it]));
  for (const { entry, sign } of moves) {
    records += sign;
    for (const [name, amount] of entry.amounts) {
      const [, sum = 0, count = 0] = sums.get(name) ?? [];
      sums.set(name, [name, sum + sign * amount, count + sign]);
    }
  }
  return { id, records, amounts: [...sums.values()].filter(([, , count]) => count > 0) };
}

/** Takes the entries that are gone out of their days' totals, and puts the new ones in. */
export async function moveTotals(
  session: Session,
  connectionId: string,
  gone: Counted[],
  added: Counted[],
): Promise<void> {
  const days = groupBy(
    [
      ...gone.map((entry): Move => ({ entry, sign: -1 })),
      ...added.map((entry): Move => ({ entry, sign: 1 })),
    ],
    ({ entry }) => totalPrefix(connectionId, entry.setId) + dayAt(withoutPrefix(entry.id)),
  );
  const stored = byId(await session.findBy(TotalRow, 'id', [...days.keys()]));
  const totals = [...days].map(([id, moves]) =>
    moved(stored.get(id) ?? { id, records: 0, amounts: [] }, moves),
  );
  await Promise.all([
    session.delete(TotalRow, idsOf(totals.filter(({ records }) => records === 0))),
    session.upsert(
      TotalRow,
      totals.filter(({ records }) => records > 0),
    ),
  ]);
}

export async function readTotals(
  session: Session,
  connectionId: string,
  setId: string,
  period: Period,
): Promise<DayTotal[]> {
  const prefix = totalPrefix(connectionId, setId);
  const bounds = boundsOf(period).map((it) => prefix + it);
  const rows = await Promise.all([
    session.findBy(TotalRow, 'id', [prefix]),
    session.select(TotalRow, 'WHERE id >= ? AND id < ? ORDER BY id', bounds),
  ]);
  return rows.flat().map(({ id, records, amounts }) => ({
    date: withoutPrefix(id) || null,
    records,
    amounts: Object.fromEntries(amounts.map(([name, sum]) => [name, sum])),
  }));
}
