import { clock, naturalId, type Attachment, type Task } from '@catraca/connector-kit';
import { attach } from '../../../hosting/attachments.js';
import type { Range } from '../dates.js';
import type { Feed } from '../feeds.js';
import { Reading } from '../tables.js';

type About = Pick<Task, 'job' | 'account'>;

const readingId = ({ job, account }: About, feed: Feed): string =>
  naturalId(job.id, account.id, feed);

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
  return attach((session) => session.insert(Reading, rows));
}

export function windowRead(task: About, feed: Feed, hasRows: boolean): Attachment {
  return attach(async (session) => {
    await session.run(
      `UPDATE ${session.table(Reading)} SET windowsLeft = windowsLeft - 1, ` +
        'windowsWithRows = windowsWithRows + ?, updatedAt = ? WHERE id = ?',
      [Number(hasRows), clock.now(), readingId(task, feed)],
    );
  });
}
