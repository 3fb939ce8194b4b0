import { done, type Done } from '@catraca/connector-kit';
import { closeTask } from './closing/close.js';
import { addDays, asZone, today, type Range } from './dates.js';
import { begun, DAYS_READ, gapsIn, NOTHING_READ } from './days-read.js';
import { FEEDS, type Feed } from './feeds.js';
import { loginOfShop } from './links/grants.js';
import { isOpenPayout, windowsFor } from './plan.js';
import { pageTask } from './position.js';
import { merged } from './ranges.js';
import { readingBegun } from './readings.js';
import type { Entry } from './records.js';
import type { ShopTask } from './settings.js';

/** Remembers the first date that no run has read to its end. */
const checkpointName = (feed: Feed): string => `unreadFrom:${feed}`;

interface FeedPlan {
  feed: Feed;
  windows: Range[];
  /** Set if the shop has no checkpoint yet, so that the days of a failed first run are read later. */
  firstCheckpoint?: string;
}

async function planFeed(task: ShopTask, feed: Feed, date: string): Promise<FeedPlan> {
  const { input, memory } = task;
  if (input.from) return { feed, windows: windowsFor(feed, input, date) };

  const checkpoint = await memory.recall<string>(checkpointName(feed));
  let owedFrom = checkpoint ?? date;
  if (feed === 'settlements' || feed === 'anticipations') {
    for await (const { data } of memory.allRecords<Entry>(FEEDS[feed].kind)) {
      if (data.date && data.date < owedFrom && isOpenPayout(data, date)) owedFrom = data.date;
    }
  }
  const windows = windowsFor(feed, input, date, owedFrom);
  return { feed, windows, firstCheckpoint: checkpoint ? undefined : windows.at(-1)?.from };
}

/** Leaves the windows that have a day which was never read whole, and the feeds that have such a window. */
async function missingOf(task: ShopTask, plans: FeedPlan[], date: string): Promise<FeedPlan[]> {
  const days = (await task.state(DAYS_READ).get(task.account.id)) ?? NOTHING_READ;
  return plans.flatMap((plan) => {
    const hasGap = (window: Range): boolean =>
      gapsIn(days, plan.feed, window, addDays(date, -1)).length > 0;
    const windows = plan.windows.filter(hasGap);
    return windows.length > 0 ? { ...plan, windows } : [];
  });
}

/** Makes a task of each window, so that one that cannot be read holds up no other. */
export async function start(task: ShopTask): Promise<Done> {
  const { account, settings, input, memory } = task;
  const zone =
    asZone(account.timeZone) ?? (await memory.recall<string>('timeZone')) ?? settings.timeZone;
  const date = today(zone);
  const whole = [];
  for (const feed of input.feeds) whole.push(await planFeed(task, feed, date));
  const plans = input.onlyMissing ? await missingOf(task, whole, date) : whole;
  if (plans.length === 0) return done();
  // One task per shop waits for the token budget, rather than one per window.
  if (settings.authorization === 'distributed') await task.login(await loginOfShop(task));

  const pages = plans.flatMap(({ feed, windows }) =>
    windows.map((window) => pageTask({ feed, zone, ...window, page: 1 })),
  );
  const asked = Object.fromEntries(plans.map(({ feed, windows }) => [feed, merged(windows)]));
  const isPartial = input.from || input.onlyMissing;
  const last = isPartial ? [] : [{ step: 'checkpoint', params: date, afterGroup: true }];
  return done({
    next: [...pages, closeTask({ today: date, zone, asked }), ...last],
    attachments: [
      ...plans.map(({ feed, windows }) => readingBegun(task, feed, windows.length)),
      task.state(DAYS_READ).changeOnCommit(account.id, (days) => begun(days, asked, date)),
    ],
    remember: Object.fromEntries(
      plans.flatMap(({ feed, firstCheckpoint }) =>
        firstCheckpoint ? [[checkpointName(feed), firstCheckpoint]] : [],
      ),
    ),
  });
}

export async function checkpoint({ input, memory }: ShopTask, date: string): Promise<Done> {
  if ((await memory.failedTasksInGroup()) > 0) return done();
  return done({
    remember: Object.fromEntries(input.feeds.map((feed) => [checkpointName(feed), date])),
  });
}
