import {
  canonicalJson,
  clock,
  DAY_MS,
  done,
  fail,
  header,
  message,
  naturalId,
  parseExactJson,
  readJson,
  valueAt,
  WEEK_MS,
  type Done,
  type NewTask,
  type Reply,
} from '@catraca/connector-kit';
import { groupOf, revisionOf } from './declaration.js';
import { expectAnswer, unusable } from './portal-errors.js';
import { get } from './portal.js';
import { countsOf, isUnsettled, sideNotices, sideRecord } from './records.js';
import { checkNow, sideLabel, type SideCheck } from './remembered.js';
import type { PortalTask, SideCall } from './settings.js';

const PAGE_SIZE = 50;
const MAX_ACTS = 5000;
const MONTH_MS = 30 * DAY_MS;
const REGIMES = { suspension: 'suspensao', exemption: 'isencao' };

export interface SideRead {
  number: string;
  side: SideCall;
  revision: string;
  /** The earlier pages' entries, as JSON text so that their numbers stay exact. */
  earlier?: string;
  lastPage?: string;
  /** How many entries an earlier page said that there are. */
  total?: number;
}

export const sideTask = (read: SideRead, offset = 0): NewTask => ({
  step: 'side',
  params: read,
  key: `${read.number}:${read.side}:${offset}`,
  label: message('siscomex_task_side', sideLabel(read.number, read.side), {
    number: read.number,
    side: read.side,
  }),
});

function pathOf({ number, side }: SideRead, offset: number): string {
  if (side === 'requirements') return `/${number}/exigencias-fiscais`;
  // The portal's `limit` is the last index, not a count.
  const range = `offset=${offset}&limit=${offset + PAGE_SIZE - 1}`;
  return `/${number}/drawback/${REGIMES[side]}/atos-concessorios?${range}`;
}

/** The last page's status is not documented, so 206s are followed until something says to stop. */
export function readPage(
  reply: Reply,
  offset: number,
  promised?: number,
): { entries: unknown[]; hasMore: boolean; total?: number } {
  const said = /\/(\d+)$/.exec(header(reply, 'content-range') ?? '')?.[1];
  const total = said === undefined ? promised : Number(said);
  const isPastTheEnd = offset > 0 && reply.status === 416;
  const entries = isPastTheEnd || expectAnswer(reply).status === 204 ? [] : readJson(reply);
  if (!Array.isArray(entries))
    throw unusable(reply, message('siscomex_not_a_list', 'is not a list'));

  const end = offset + entries.length;
  if (entries.length === 0 && (end < (total ?? 0) || (reply.status === 206 && offset === 0))) {
    const text = 'is empty, yet the portal says that there is more';
    throw unusable(reply, message('siscomex_page_empty', text));
  }
  const isPartial = reply.status === 206 && entries.length > 0;
  return { entries, total, hasMore: total === undefined ? isPartial : end < total };
}

/** Reads one page of acts, or the requirements. The stored list is replaced only by a whole one. */
export async function side(task: PortalTask, read: SideRead): Promise<Done> {
  const earlier = parseExactJson(read.earlier ?? '[]') as unknown[];
  const page = readPage(await get(task, pathOf(read, earlier.length)), earlier.length, read.total);
  const entries = [...earlier, ...page.entries];
  const counts = { side_calls: 1 };

  const lastPage = naturalId(canonicalJson(page.entries));
  if (lastPage === read.lastPage) {
    throw fail(message('siscomex_page_repeated', 'The portal sent the same page twice'));
  }
  if (page.hasMore) {
    if (entries.length > MAX_ACTS) {
      throw fail(message('siscomex_many_acts', 'There are more than 5000 acts'));
    }
    const rest = { ...read, earlier: canonicalJson(entries), lastPage, total: page.total };
    return done({ next: [sideTask(rest, entries.length)], counts });
  }

  const list = { due: read.number, side: read.side, reply: entries };
  const check: SideCheck = {
    ...checkNow(task),
    revision: read.revision,
    isUnsettled: isUnsettled(list),
  };
  // The DU-E's own flag has counted an active requirement already.
  const notices = read.side === 'requirements' ? [] : sideNotices(list);
  return done({
    records: [sideRecord(list)],
    remember: { [sideLabel(read.number, read.side)]: check },
    counts: { ...counts, ...countsOf(notices) },
  });
}

/**
 * Linking an act may not change the revision, so acts are read again after a while: the revision's age
 * when they were last read, kept between a week and a month. Old DU-Es then cost few calls.
 */
function hasExpired({ at, revision }: SideCheck): boolean {
  const ageMs = at - Date.parse(revision) || 0;
  return clock.now() - at > Math.min(Math.max(ageMs, WEEK_MS), MONTH_MS);
}

/** All the lists that the connection keeps of this DU-E. */
export function sideCallsOf({ settings }: PortalTask, number: string, detail: unknown): SideRead[] {
  const usual: SideCall[] = ['suspension', 'requirements'];
  const sides =
    settings.sideCalls ??
    (valueAt(detail, 'atosConcessoriosIsencao') ? [...usual, 'exemption'] : usual);
  const revision = revisionOf(detail) ?? naturalId(canonicalJson(detail));
  return sides.map((side) => ({ number, side, revision }));
}

/** The lists to read now: those not yet read for this revision, and those that may have changed since. */
export async function pendingSideCalls(
  task: PortalTask,
  number: string,
  detail: unknown,
): Promise<SideRead[]> {
  const isLive = groupOf(detail) !== 'cancelled';
  const pending = [];
  for (const read of sideCallsOf(task, number, detail)) {
    const check = await task.memory.recall<SideCheck>(sideLabel(number, read.side));
    const mayHaveChanged =
      check && (check.isUnsettled || (read.side !== 'requirements' && hasExpired(check)));
    if (check?.revision !== read.revision || (isLive && mayHaveChanged)) pending.push(read);
  }
  return pending;
}
