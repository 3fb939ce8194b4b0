import { message, words, type ReportNotice } from '@catraca/connector-kit';
import type { StoredData } from './stored-data.js';

const MOST_NAMED = 5;

/** Nothing leads from a DU-E that was never read to its invoices, so it is named above the table. */
export async function unreadDueNotices(data: StoredData): Promise<ReportNotice[]> {
  if (data.context.job) return [];
  const numbers = await data.unreadDues();
  const label = words('See its invoices', 'Ver as notas');
  const notices: ReportNotice[] = numbers.slice(0, MOST_NAMED).map((number) => ({
    text: message('siscomex_due_unread', `DU-E ${number} could not be read.`, { number }),
    link: { report: 'invoices', filters: { search: number }, label },
  }));
  const count = numbers.length - MOST_NAMED;
  if (count <= 0) return notices;
  const text = message('siscomex_more_unread', `Nor could ${count} more.`, { count });
  return [...notices, { text, link: { report: 'dues' } }];
}

/** What a list or a total of DU-Es lacks, although none of its rows can say so. */
export async function untriedDueNotices(data: StoredData): Promise<ReportNotice[]> {
  const count = data.context.job ? 0 : (await data.untriedDues()).length;
  if (count === 0) return [];
  const text = `DU-Es that were found but have yet to be read, and are missing here: ${count}.`;
  return [
    { text: message('siscomex_dues_untried', text, { count }), link: { report: 'invoices' } },
  ];
}

/** What a total may lack. */
export async function gapsInTotals(data: StoredData): Promise<ReportNotice[]> {
  const notices = [...(await unreadDueNotices(data)), ...(await untriedDueNotices(data))];
  const count = (await data.withoutRecord('invoice', await data.awaitedKeys())).length;
  if (count > 0) {
    const text = `Invoices with no answer yet, whose DU-Es may be missing here: ${count}.`;
    notices.push({
      text: message('siscomex_unanswered', text, { count }),
      link: { report: 'invoices' },
    });
  }
  const unfinished = data.context.stored.jobs({ isUnfinished: true });
  for await (const { id } of unfinished) {
    const text = 'A job is still reading, so totals may change.';
    return [...notices, { text: message('siscomex_still_reading', text, { job: id }) }];
  }
  return notices;
}
