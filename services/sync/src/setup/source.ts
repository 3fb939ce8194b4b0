import type { Config, Connector } from '@catraca/connector-kit';
import type { Session } from '@catraca/platform';
import { MemoryRow } from '../connections/connection.entities.js';
import type { Setup } from '../connections/setups.js';
import { restartJob } from '../jobs/restart.js';
import { saveJob } from '../jobs/save-job.js';
import { unfinishedJobs } from '../jobs/unfinished.js';

/** Whose data a connection's calls return. */
export function sourceOf(connector: Connector, config: Config): string | null {
  if (connector.source === null) return null;
  return connector.source?.(config) ?? connector.credential(config);
}

/** A watermark or a page's place that was taken on one source would skip rows of another. */
export async function leaveOldSource(session: Session, setup: Setup): Promise<void> {
  const { id } = setup.connection;
  await session.run(`DELETE FROM ${session.table(MemoryRow)} WHERE connectionId = ?`, [id]);
  for (const job of await unfinishedJobs(session, id)) {
    if (job.startedAt === null) continue;
    await restartJob(session, setup, job);
    await saveJob(session, job);
  }
}
