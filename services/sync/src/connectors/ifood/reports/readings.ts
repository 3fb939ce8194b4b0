import { clock } from '@catraca/platform';
import { naturalId } from '../../../natural-id.js';
import type { Task } from '../../connector.js';
import type { Attachment } from '../../outcome.js';
import type { Range } from '../dates.js';
import type { Feed } from '../feeds.js';
import { Reading } from '../tables.js';

type About = Pick<Task, 'job' | 'account'>;

const readingId = ({ job, account }: About, feed: Feed): string =>
  naturalId(job.id, account.id, feed);

const settle = (): Promise<void> => Promise.resolve();

export function readingsBegun(task: About, plans: { feed: Feed; windows: Range[] }[]): Attachment {
  const rows = plans.map(({ feed, windows }) => ({
    id: readingId(task, feed),
    jobId: task.job.id,
    account: task.account.id,
    feed,
    windowsLeft: windows.length,
    windowsWithRows: 0,
    updatedAt: clock.now(),
  }));
  return { store: (session) => session.insert(Reading, rows), settle };
}

export function windowRead(task: About, feed: Feed, hasRows: boolean): Attachment {
  return {
    async store(session) {
      await session.run(
        `UPDATE ${session.table(Reading)} SET windowsLeft = windowsLeft - 1, ` +
          'windowsWithRows = windowsWithRows + ?, updatedAt = ? WHERE id = ?',
        [Number(hasRows), clock.now(), readingId(task, feed)],
      );
    },
    settle,
  };
}
