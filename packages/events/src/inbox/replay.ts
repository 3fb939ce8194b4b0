import { byId, idsOf, pageById } from '@catraca/platform';
import { DeadLetter } from '../tables.js';
import type { Inbox } from './inbox.js';

const PAGE_SIZE = 100;

/** Offers every dead letter to the inbox again. Those that still fail stay, with their new cause. */
export async function replayDeadLetters(
  inbox: Inbox,
): Promise<{ replayed: number; failed: number }> {
  const totals = { replayed: 0, failed: 0 };
  let cursor: string | undefined;
  do {
    const page = pageById<DeadLetter>({ limit: PAGE_SIZE, cursor });
    const letters = await inbox.database.read(({ manager }) => manager.find(DeadLetter, page));
    const failed = byId(await inbox.receive(letters));
    const applied = idsOf(letters).filter((id) => !failed.has(id));
    await inbox.database.transaction(async (session) => {
      await session.delete(DeadLetter, applied);
      await session.update(DeadLetter, [...failed.values()], ['cause', 'failedAt']);
    });
    totals.replayed += applied.length;
    totals.failed += letters.length - applied.length;
    cursor = letters.at(-1)?.id;
  } while (cursor);
  return totals;
}
