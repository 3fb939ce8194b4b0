import type { Limiter } from '@catraca/limiter';
import type { Database, Session } from '@catraca/platform';
import { accountsAfter } from '../connections/accounts.js';
import { Connection } from '../connections/connection.entities.js';
import type { Profile } from '../connections/profiles.js';
import { TaskRow, WORK_CHANNEL } from '../jobs/job.entities.js';
import { saveJob } from '../jobs/save-job.js';
import { unfinishedJobs } from '../jobs/unfinished.js';
import { refuseUnavailable } from './wait-reason.js';

const BLOCK_REASON = 'provider_block';
const ACCOUNTS_PER_STEP = 500;

export const BLOCK_WARNING =
  'Some providers lengthen a block that is ignored. Lift it only if you know that it is over or mistaken';

async function endWaits(session: Session, connectionId: string): Promise<void> {
  await session.lock(Connection, [connectionId]);
  for (const job of await unfinishedJobs(session, connectionId)) {
    if (job.waitReason === BLOCK_REASON) await saveJob(session, { ...job, waitUntil: 0 });
    await session.run(
      `UPDATE ${session.table(TaskRow)} SET dueAt = 0 WHERE jobId = ? AND state = 'delayed' AND cause = ?`,
      [job.id, BLOCK_REASON],
    );
  }
  session.notifications.add(WORK_CHANNEL);
}

/** A block is on the credential, so it ends for every connection that shares it. */
export async function liftBlock(
  database: Database,
  limiter: Limiter,
  { budget, connector }: Profile,
): Promise<void> {
  const lift = (keys: string[]): Promise<void> =>
    limiter.liftBlock(...new Set(keys)).catch(refuseUnavailable);
  const sides = Object.keys(connector.sideBudgets ?? {}).map((name) => budget.side(name).key);
  await lift([budget.shared.key, ...sides]);

  const sharers = await database.read((session) =>
    session.findBy(Connection, 'credentialId', [budget.credentialId], ['id']),
  );
  for (const { id } of sharers) {
    // With limits per account, a block is on the key of the account that met it too.
    let after = budget.countsAccounts ? '' : undefined;
    while (after !== undefined) {
      const cursor: string = after;
      const page = await database.read((it) => accountsAfter(it, id, cursor, ACCOUNTS_PER_STEP));
      const limits = page.flatMap(({ account }) => budget.limitsFor(account));
      if (limits.length > 0) await lift(limits.map(({ key }) => key));
      after = page.at(-1)?.account;
    }
    await database.transaction((session) => endWaits(session, id));
  }
}
