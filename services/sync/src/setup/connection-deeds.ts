import { HIDDEN, type Deed } from '@catraca/events';
import { message } from '@catraca/platform';
import type { ConnectionChanges, ConnectionView } from './connection.schemas.js';

type Fields = Record<string, unknown>;

/**
 * A setting as the trail may show it, if it may. People put keys in a URL's query, in headers and
 * in bodies, so only addresses without their query, and plain words, are kept.
 */
function shown(value: unknown): unknown {
  if (typeof value !== 'string') return typeof value === 'object' && value ? undefined : value;
  if (!/^https?:/.test(value)) return /^[\w ./:-]{0,64}$/.test(value) ? value : undefined;
  return value.replace(/[?#].*/s, '?…').replace(/\/\/[^/]*@/, '//');
}

const settingsOf = (view: ConnectionView | undefined): Fields => ({
  ...(view?.settings as Fields),
});

function fieldsOf(view: ConnectionView): Fields {
  const { connector, accountCount, limits, margin, retry, timeoutMs, trackDeletions } = view;
  const schedule = view.schedule.map(({ cron }) => cron);
  const settings = Object.entries(settingsOf(view)).map(
    ([name, value]) => [`settings.${name}`, shown(value)] as const,
  );
  return {
    ...{ connector, accountCount, limits, margin, retry, timeoutMs, trackDeletions, schedule },
    ...Object.fromEntries(settings),
  };
}

/** The fields that were set, but whose change cannot be shown. */
function hiddenChanges(
  before: ConnectionView | undefined,
  after: ConnectionView,
  { secrets, webhook }: ConnectionChanges,
): Fields {
  const [old, now] = [settingsOf(before), settingsOf(after)];
  const settings = Object.keys({ ...old, ...now }).filter(
    (name) =>
      JSON.stringify(old[name]) !== JSON.stringify(now[name]) &&
      (shown(old[name]) === shown(now[name]) || (name in now && shown(now[name]) === undefined)),
  );
  return {
    ...Object.fromEntries(settings.map((name) => [`settings.${name}`, HIDDEN])),
    ...(secrets !== undefined && { secrets: HIDDEN }),
    ...(webhook !== undefined && { webhook: webhook && HIDDEN }),
  };
}

/** A new or edited connection, for the audit trail. */
export function connectionDeed(
  before: ConnectionView | undefined,
  after: ConnectionView,
  changes: ConnectionChanges,
): Deed {
  return {
    action: before
      ? message('connection.edited', 'Edited a connection')
      : message('connection.created', 'Created a connection'),
    subject: { type: 'connection', id: after.name, name: after.name },
    before: before && fieldsOf(before),
    after: { ...fieldsOf(after), ...hiddenChanges(before, after, changes) },
  };
}
