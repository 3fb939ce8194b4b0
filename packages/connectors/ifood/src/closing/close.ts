import { clock, done, message, type Done, type NewTask } from '@catraca/connector-kit';
import { weekOf, type Range } from '../dates.js';
import { DAYS_READ, ended, owing, type DaysByFeed } from '../days-read.js';
import { FEEDS, type Feed } from '../feeds.js';
import { pageTask } from '../position.js';
import { merged, spanOf, within } from '../ranges.js';
import { READINGS, windowsAdded, type Reading } from '../readings.js';
import type { ShopTask } from '../settings.js';
import { storedAnticipations, storedEvents } from './keyless.js';
import { matchSales } from './match-sales.js';
import { findMoved, type Finding, type Keyless } from './moved.js';

interface Closing {
  /** On the shop's calendar, when the job began to read it. */
  today: string;
  zone: string;
  asked: DaysByFeed;
  /** An earlier closing has had some windows read again. */
  isSecond?: boolean;
}

type FeedFinding = Finding & { feed: Feed };

export const closeTask = (params: Closing): NewTask => ({
  step: 'close',
  params,
  label: message('ifood_closing', 'checking what was read'),
  afterGroup: true,
});

const vettedName = (feed: Feed): string => `vetted:${feed}`;

async function examine(
  { memory }: ShopTask,
  feed: Feed,
  records: Keyless[],
  reading: Reading,
  { today, isSecond }: Closing,
): Promise<FeedFinding> {
  const finding = findMoved(records, {
    windows: reading.whole ?? [],
    vetted: (await memory.recall<string[]>(vettedName(feed))) ?? [],
    // Which calendar iFood filters events by is not known.
    marginDays: feed === 'events' ? 1 : 0,
    windowDays: FEEDS[feed].windowDays,
    today,
  });
  const mayReadMore = !isSecond && reading.windowsLeft === 0;
  return { ...finding, feed, toRead: mayReadMore ? finding.toRead : [] };
}

function readAgain(task: ShopTask, findings: FeedFinding[], closing: Closing): Done {
  const { zone } = closing;
  const pages = findings.flatMap(({ feed, toRead }) =>
    toRead.map((window) => pageTask({ feed, zone, ...window, page: 1 })),
  );
  const days = Object.fromEntries(findings.map(({ feed, toRead }) => [feed, toRead]));
  return done({
    next: [...pages, closeTask({ ...closing, isSecond: true })],
    attachments: [
      ...findings.map(({ feed, toRead }) => windowsAdded(task, feed, toRead.length)),
      task.state(DAYS_READ).changeOnCommit(task.account.id, (it) => owing(it, days)),
    ],
  });
}

/** The whole weeks in which this job may have changed which sales have events. */
function weeksToMatch({ asked: { sales = [], events = [] }, today }: Closing): Range | undefined {
  const span = spanOf(within([...sales, ...events], { to: today }));
  return span && { from: weekOf(span.from).from, to: weekOf(span.to).to };
}

/**
 * Runs after a shop's windows. It removes the records that iFood has moved, finds the sales with no
 * event, and only then counts the days as read.
 */
export async function close(task: ShopTask, closing: Closing): Promise<Done> {
  const { state, account, input } = task;
  const at = clock.now();
  const [readings, days] = await Promise.all([
    state(READINGS).getMany(input.feeds.map((feed) => `${feed} ${account.id}`)),
    state(DAYS_READ).get(account.id),
  ]);
  const readingOf = (feed: Feed): Reading | undefined => readings.get(`${feed} ${account.id}`);
  const whole = Object.fromEntries(
    input.feeds.map((feed) => [feed, merged(readingOf(feed)?.whole ?? [])]),
  );
  const eventDays = merged([...(days?.read.events ?? []), ...(days?.owed.events ?? [])]);
  const span = eventDays.length > 0 ? weeksToMatch(closing) : undefined;
  const events = span ? await storedEvents(task, span, whole.events ?? []) : [];

  const findings: FeedFinding[] = [];
  for (const feed of ['anticipations', 'events'] as const) {
    const reading = readingOf(feed);
    if (!reading) continue;
    const records = feed === 'events' ? events : await storedAnticipations(task);
    findings.push(await examine(task, feed, records, reading, closing));
  }
  if (findings.some(({ toRead }) => toRead.length > 0)) return readAgain(task, findings, closing);

  const goneKeys = new Set(findings.flatMap(({ gone }) => gone));
  const named = new Set(events.filter(({ key }) => !goneKeys.has(key)).map(({ sale }) => sale));
  return done({
    gone: findings.flatMap(({ feed, gone }) =>
      gone.map((key) => ({ kind: FEEDS[feed].kind, key })),
    ),
    remember: Object.fromEntries(findings.map(({ feed, vetted }) => [vettedName(feed), vetted])),
    attachments: [
      ...(span ? await matchSales(task, { span, named, eventDays, at }) : []),
      state(DAYS_READ).changeOnCommit(account.id, (it) => ended(it, { ...closing, whole })),
    ],
  });
}
