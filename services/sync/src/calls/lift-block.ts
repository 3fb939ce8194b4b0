import type { Limit, Limiter } from '@catraca/limiter';
import { readPages, type Database, type Session } from '@catraca/platform';
import { accountsAfter } from '../connections/accounts.js';
import { Connection } from '../connections/connection.entities.js';
import type { Setup } from '../connections/setups.js';
import { TaskRow, WORK_CHANNEL } from '../jobs/job.entities.js';
import { saveJob } from '../jobs/save-job.js';
import { unfinishedJobs } from '../jobs/unfinished.js';
import { refuseUnavailable, STATE_LOST } from './wait-reason.js';

const BLOCK_REASON = 'provider_block';
const ACCOUNTS_PER_STEP = 500;

export const BLOCK_WARNING =
  'Some providers lengthen a block that is ignored. Lift it only if you know that it is over or mistaken';

async function endWaits(session: Session, connectionId: string, reason: string): Promise<void> {
  await session.lock(Connection, [connectionId]);
  for (const job of await unfinishedJobs(session, connectionId)) {
    if (job.waitReason === reason) await saveJob(session, { ...job, waitUntil: 0 });
    await session.run(
      `UPDATE ${session.table(TaskRow)} SET dueAt = 0 WHERE jobId = ? AND state = 'delayed' AND cause = ?`,
      [job.id, reason],
    );
  }
  session.notifications.add(WORK_CHANNEL);
}

/** A block is on the credential, so it ends for every connection that shares it. */
export async function liftBlock(
  database: Database,
  limiter: Limiter,
  { budget }: Setup,
): Promise<void> {
  const lift = (limits: Limit[]): Promise<void> =>
    limiter.liftBlock(...new Set(limits.map(({ key }) => key))).catch(refuseUnavailable);
  await lift([budget.shared, ...budget.sides().values()]);

  const sharers = await database.read((session) =>
    session.findBy(Connection, 'credentialId', [budget.credentialId], ['id']),
  );
  for (const { id } of sharers) {
    // With limits per account, a block is on the key of the account that met it too.
    const pages = budget.countsAccounts
      ? readPages(database, (it, last?: { account: string }) =>
          accountsAfter(it, id, last?.account ?? '', ACCOUNTS_PER_STEP),
        )
      : [];
    for await (const page of pages) {
      await lift(page.flatMap(({ account }) => budget.limitsFor(account)));
    }
    await database.transaction((session) => endWaits(session, id, BLOCK_REASON));
  }
}

/** Ends the wait for quotas whose counts were lost, for jobs and for single tasks alike. */
export async function liftLossWait(database: Database, limiter: Limiter): Promise<void> {
  await limiter.liftLossWait().catch(refuseUnavailable);
  const all = await database.read((session) => session.select(Connection, '', [], ['id']));
  for (const { id } of all) await database.transaction((it) => endWaits(it, id, STATE_LOST));
}
