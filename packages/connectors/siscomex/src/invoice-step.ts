import { done, message, readJson, type Done, type Reply } from '@catraca/connector-kit';
import { settledInvoices, textAt } from './declaration.js';
import { invoiceLinked } from './loose-links.js';
import { expectAnswer, unusable } from './portal-errors.js';
import { get } from './portal.js';
import { invoiceRecord, type Due, type Invoice } from './records.js';
import { ANSWERED_PATH, checkNow, holderName, invoiceLabel } from './remembered.js';
import { DUE_NUMBER, type PortalTask } from './settings.js';
import { dueTask } from './tasks.js';

function numberIn(link: unknown): string | undefined {
  const spellings = [textAt(link, 'rel'), textAt(link, 'href')?.split('/').at(-1)];
  return spellings.map((it) => it?.replaceAll('-', '')).find((it) => DUE_NUMBER.test(it ?? ''));
}

/** Only a 204 or an empty list means that there is no DU-E. */
export function readLinks(reply: Reply): Invoice {
  if (expectAnswer(reply).status === 204) return { dues: [], reply: null };
  const links = readJson(reply);
  const numbers = Array.isArray(links) ? links.map(numberIn) : undefined;
  if (!numbers?.every((it) => it !== undefined)) {
    throw unusable(reply, message('siscomex_not_dues', 'is not a list of DU-Es'));
  }
  return { dues: [...new Set(numbers)].sort(), reply: links };
}

/** Answers from a stored DU-E that holds the whole invoice, to save the look-up. */
async function linkLocally(
  { memory }: PortalTask,
  key: string,
  before: Invoice | undefined,
): Promise<Invoice | undefined> {
  const number = await memory.recall<string>(holderName(key));
  const [holder] = number ? await memory.records<Due>('due', [number]) : [];
  if (!holder || !settledInvoices(holder.data.reply).includes(key)) return undefined;
  if (before?.dues.includes(holder.key)) return before;
  // An invoice that has moved here from another DU-E is looked up, to learn what is left there.
  return before?.dues.length ? undefined : { dues: [holder.key], reply: null };
}

/** Finds an invoice's DU-Es. The links are stored before any detail is asked for. */
export async function invoice(task: PortalTask, key: string): Promise<Done> {
  const [stored] = await task.memory.records<Invoice>('invoice', [key]);
  const local = await linkLocally(task, key, stored?.data);
  const path = `?nota-fiscal=${key}`;
  const data = local ?? readLinks(await get(task, path));
  return done({
    records: [invoiceRecord(key, data)],
    next: data.dues.filter((it) => !stored?.data.dues.includes(it)).map(dueTask),
    attachments: await invoiceLinked(task, key, data.dues, stored?.data.dues),
    remember: { [invoiceLabel(key)]: checkNow(task), ...(!local && { [ANSWERED_PATH]: path }) },
    counts: local ? { lookups_saved: 1 } : { lookups: 1, ...(!data.dues[0] && { no_due: 1 }) },
  });
}

/** Puts an invoice among the job's results with no call: its DU-E holds it whole, or has yet to be read. */
export async function settled(task: PortalTask, key: string): Promise<Done> {
  const stored = await task.memory.records<Invoice>('invoice', [key]);
  return done({
    records: stored.map(({ data }) => invoiceRecord(key, data)),
    remember: { [invoiceLabel(key)]: checkNow(task) },
    counts: { lookups_saved: 1 },
  });
}
