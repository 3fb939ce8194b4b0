import { done, type NewTask, type Outcome } from '@catraca/connector-kit';
import { download, send } from '../api/client.js';
import { contentOf, fieldOf, filesIn, NOTHING, saysNoData, unusable } from '../api/replies.js';
import { PAGE_SIZE, routesOf } from '../api/routes.js';
import { heldAmong, type Holdings } from '../archive/holdings.js';
import { reportPath } from '../archive/layout.js';
import { EMPTY_LISTING, listedKeys, readListing, type Listing } from '../archive/listing.js';
import { ROLES, type DocumentType } from '../roles.js';
import { note, topicOf, type MonthTask, type Scope } from '../scope.js';
import { pageTask } from './documents.js';

/** The route of v1 is unconfirmed, and some plans lack it. Counts then do its work. */
const NOT_OFFERED = [400, 403, 404, 405];

export const listingName = (type: DocumentType): string => `${type} report`;

async function fetchWorkbook(
  task: MonthTask,
  type: DocumentType,
): Promise<Buffer | 'none' | 'not-offered'> {
  const { settings, scope } = task;
  let reply = await send(task, routesOf(settings).report(scope, type));
  const isRefused = NOT_OFFERED.includes(reply.status) && !saysNoData(reply);
  if (settings.api === 'v1' && isRefused) return 'not-offered';
  const content = contentOf(reply);
  if (content === NOTHING) return 'none';

  const link = fieldOf(fieldOf(content, 'Data') ?? content, 'UrlDownload');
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

/** A few late uploads cost fewer calls by key than the pages that hold them, and are left to that. */
function pagesWorthReading(
  scope: Scope,
  type: DocumentType,
  listing: Listing,
  held: Holdings,
): NewTask[] {
  return ROLES[type].flatMap((role) => {
    const keys = listing.byRole[role] ?? [];
    const missing = keys.filter((key) => !held.has(key)).length;
    const isWorthIt = missing === keys.length || missing > Math.ceil(keys.length / PAGE_SIZE);
    return missing > 0 && isWorthIt ? pageTask(scope, { type, role }, keys.length) : [];
  });
}

export async function report(task: MonthTask, { type }: { type: DocumentType }): Promise<Outcome> {
  const { scope, settings, files } = task;
  const bytes = await fetchWorkbook(task, type);
  if (bytes === 'not-offered') return done({ counts: { reportsNotOffered: 1 } });
  if (bytes === 'none') return done({ remember: note(task, listingName(type), EMPTY_LISTING) });

  const listing = await readListing(bytes, type, scope);
  await files.write(topicOf(task), [
    { root: settings.archiveDir, path: reportPath(scope, type), bytes },
  ]);
  return done({
    remember: note(task, listingName(type), listing),
    next: pagesWorthReading(scope, type, listing, await heldAmong(task, listedKeys(listing))),
  });
}
