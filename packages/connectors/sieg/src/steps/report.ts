import { done, type NewTask, type Outcome } from '@catraca/connector-kit';
import { download, send } from '../api/client.js';
import {
  contentOf,
  dataOf,
  fieldOf,
  filesIn,
  NOTHING,
  saysNoData,
  unusable,
} from '../api/replies.js';
import { PAGE_SIZE, reportCall } from '../api/routes.js';
import { archivedAmong, type ArchivedDocuments } from '../archive/archived.js';
import { reportPath } from '../archive/layout.js';
import { EMPTY_LISTING, listedKeys, readListing, type Listing } from '../archive/listing.js';
import { ROLES, type DocumentType } from '../roles.js';
import { note, writeToArchive, type MonthTask, type Scope } from '../scope.js';
import { pageTask } from './documents.js';

/** The route of v1 is unconfirmed, and some plans lack it. Counts are then used instead. */
const NOT_OFFERED = [400, 403, 404, 405];

export const listingName = (type: DocumentType): string => `${type} report`;

async function fetchWorkbook(
  task: MonthTask,
  type: DocumentType,
): Promise<Buffer | 'none' | 'not-offered'> {
  const { settings } = task;
  let reply = await send(task, reportCall(task, type));
  const isRefused = NOT_OFFERED.includes(reply.status) && !saysNoData(reply);
  if (settings.api === 'v1' && isRefused) return 'not-offered';
  const content = contentOf(reply);
  if (content === NOTHING) return 'none';

  const link = fieldOf(dataOf(content), 'UrlDownload');
  const url = typeof link === 'string' && link !== '' && URL.parse(link, reply.url.href);
  let files = filesIn(content);
  if (url && !files) {
    const origins = [settings.baseUrl, settings.reportOrigin].map((it) => it && new URL(it).origin);
    if (!origins.includes(url.origin)) return 'not-offered';
    reply = await download(task, url);
    files = reply.status === 200 ? [reply.body] : [];
  }
  if (!files?.[0]) throw unusable(reply, 'workbook');
  return files[0];
}

/** Pages are read only when that takes fewer calls than fetching the missing documents by key. */
function pagesWorthReading(
  scope: Scope,
  type: DocumentType,
  listing: Listing,
  archived: ArchivedDocuments,
): NewTask[] {
  return ROLES[type].flatMap((role) => {
    const keys = listing.byRole[role] ?? [];
    const missing = keys.filter((key) => !archived.has(key)).length;
    const isWorthIt = missing === keys.length || missing > Math.ceil(keys.length / PAGE_SIZE);
    return missing > 0 && isWorthIt ? pageTask(scope, { type, role }, keys.length) : [];
  });
}

export async function report(task: MonthTask, { type }: { type: DocumentType }): Promise<Outcome> {
  const { scope } = task;
  const bytes = await fetchWorkbook(task, type);
  if (bytes === 'not-offered') return done({ counts: { reportsNotOffered: 1 } });
  if (bytes === 'none') return done({ remember: note(task, listingName(type), EMPTY_LISTING) });

  const listing = await readListing(bytes, type, scope);
  await writeToArchive(task, reportPath(scope, type), bytes);
  return done({
    remember: note(task, listingName(type), listing),
    next: pagesWorthReading(scope, type, listing, await archivedAmong(task, listedKeys(listing))),
  });
}
