import {
  defineConnector,
  MINUTE_MS,
  type Connector,
  type Done,
  type ScheduleDefinition,
  type Step,
} from '@catraca/connector-kit';
import type { ShopTask } from './api.js';
import { today } from './dates.js';
import { discover } from './discover.js';
import type { Grants } from './links/grants.js';
import { windowsFor } from './plan.js';
import { checkpoint, start } from './read-shop.js';
import { page } from './read-window.js';
import {
  BRAZIL,
  credentialOf,
  inputSchema,
  secretsSchema,
  settingsSchema,
  type Input,
  type Secrets,
  type Settings,
} from './settings.js';

const AUTHENTICATION_LIMIT = { kind: 'rolling', limit: 20, window: '1m' } as const;

const SCHEDULES: ScheduleDefinition[] = [
  { name: 'sales', cron: '0 1 * * *', window: '5h', input: { feeds: ['sales'] } },
  { name: 'anticipations', cron: '0 6 * * *', window: '2h', input: { feeds: ['anticipations'] } },
  { name: 'settlements', cron: '0 8 * * 1', window: '4h', input: { feeds: ['settlements'] } },
  // After Monday's closing. It has no window, so it gives way to the others.
  { name: 'late-changes', cron: '0 13 * * 2', input: { feeds: ['sales'], days: 45 } },
];

export function makeConnector(grants: Grants): Connector {
  const withGrants =
    (step: (task: ShopTask, params: never) => Promise<Done>): Step<Settings, Secrets, Input> =>
    (task, params) =>
      step({ ...task, grants }, params);

  return defineConnector({
    name: 'ifood',
    settings: settingsSchema,
    secrets: secretsSchema,
    input: inputSchema,
    urls: ({ baseUrl }) => [baseUrl],
    credential: credentialOf,
    // A shop's unread days stay owed under another app.
    source: null,
    limits: [
      { kind: 'rolling', limit: 100, window: '1m' },
      { kind: 'concurrency', limit: 20 },
    ],
    sideBudgets: { token: [AUTHENTICATION_LIMIT], userCode: [AUTHENTICATION_LIMIT] },
    call: { timeoutMs: 30_000 },
    retry: { attempts: 4, baseMs: 5 * MINUTE_MS, maxMs: 20 * MINUTE_MS },
    schedules: SCHEDULES.map((schedule) => ({ ...schedule, timeZone: BRAZIL })),
    callsPerAccount: (input) =>
      input.feeds.flatMap((feed) => windowsFor(feed, input, today(BRAZIL))).length,
    steps: {
      discover: withGrants(discover),
      start: withGrants(start),
      page: withGrants(page),
      checkpoint: withGrants(checkpoint),
    },
  });
}
