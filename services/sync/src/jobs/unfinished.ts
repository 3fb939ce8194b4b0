import type { Message, Session } from '@catraca/platform';
import { Connection } from '../connections/connection.entities.js';
import { Job, UNFINISHED, WORK_CHANNEL } from './job.entities.js';
import { saveAndAnnounce, saveJob } from './save-job.js';

export function unfinishedJobs(session: Session, connectionId: string): Promise<Job[]> {
  return session.select(Job, `WHERE connectionId = ? AND status IN ${UNFINISHED}`, [connectionId]);
}

/** Sets or ends the pause of a locked connection, and publishes a JobChanged for each unfinished job. */
export async function setPause(
  session: Session,
  connection: Connection,
  because: Message | null,
): Promise<void> {
  if ((connection.pausedBecause === null) === (because === null)) return;
  connection.pausedBecause = because?.text ?? null;
  connection.pauseMessage = because;
  await session.update(Connection, [connection], ['pausedBecause', 'pauseMessage']);
  for (const job of await unfinishedJobs(session, connection.id)) {
    await saveAndAnnounce(session, job, connection);
  }
}

/** Makes a locked connection's jobs ask the limiter again: its answer may have changed. */
export async function wakeJobs(session: Session, connection: Connection): Promise<void> {
  await setPause(session, connection, null);
  for (const job of await unfinishedJobs(session, connection.id)) {
    await saveJob(session, { ...job, waitUntil: 0 });
  }
  session.notifications.add(WORK_CHANNEL);
}
