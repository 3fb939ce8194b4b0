import { changedKeys, pick } from '../../forms/merge.js';
import { withProperties, type Schema, type Values } from '../form/schema.js';
import type { Connection, Connector } from '../types.js';

/** What the form edits. Secrets and accounts never come back from the server, so they start empty. */
export interface Draft {
  name?: string;
  settings?: Values;
  secrets?: Values;
  accounts?: unknown;
  limits?: Values[];
  margin?: unknown;
  trackDeletions?: boolean;
  schedule?: Values[];
}

export function draftOf(connector: Connector, connection?: Connection): Draft {
  return {
    settings: connection && { ...connection.settings },
    limits: (connection ?? connector).limits.map((rule) => ({ ...rule })),
    margin: connection?.margin ?? 0,
    trackDeletions: connection?.trackDeletions ?? true,
    schedule: connection?.schedule.map(({ nextRunAt, ...definition }) => definition) ?? [],
  };
}

export const isHttp = ({ name }: Connector): boolean => name === 'http';

const SECRETS_BY_AUTH: Record<string, string[]> = {
  basic: ['username', 'password'],
  oauth: ['clientId', 'clientSecret', 'refreshToken', 'token'],
};

/** An `http` connection is asked only for those that its kind of authentication uses. */
export function secretsSchema(connector: Connector, { settings }: Draft): Schema {
  if (!isHttp(connector)) return connector.secrets;
  const { kind = '' } = (settings?.auth ?? {}) as { kind?: string };
  return withProperties(connector.secrets, SECRETS_BY_AUTH[kind] ?? ['token']);
}

/** Without the secrets that were typed for another kind of authentication. */
export function asShown(connector: Connector, draft: Draft): Draft {
  const names = Object.keys(secretsSchema(connector, draft).properties ?? {});
  return { ...draft, secrets: draft.secrets && pick(draft.secrets, names) };
}

/** What was not touched is not sent, and so stays as it is, or stays the connector's own. */
export function changesOf(before: Draft, after: Draft): Draft {
  const whole: Draft = { ...after, margin: after.margin ?? 0, settings: after.settings ?? {} };
  return pick(whole, changedKeys(before, whole));
}

const text: Schema = { type: 'string' };
const count: Schema = { type: 'integer' };

function rule(
  kind: string,
  required: Record<string, Schema>,
  optional: Record<string, Schema>,
): Schema {
  const shared = { per: { enum: ['account'] }, budget: text };
  const properties = { kind: { const: kind }, limit: count, ...required, ...optional, ...shared };
  return { properties, required: ['limit', ...Object.keys(required)] };
}

const unit: Schema = { type: 'string', default: 'requests' };

export const LIMITS: Schema = {
  maxItems: 8,
  items: {
    default: { kind: 'rolling' },
    oneOf: [
      rule('rolling', { window: text }, { unit }),
      rule(
        'calendar',
        { period: { enum: ['minute', 'hour', 'day'] } },
        { timeZone: { ...text, default: 'UTC' }, unit },
      ),
      rule('bucket', { window: text }, { burst: { ...count, default: 1 }, unit }),
      rule('concurrency', {}, {}),
    ],
  },
};

export function schedulesSchema({ input }: Connector): Schema {
  const properties = {
    cron: text,
    name: { ...text, default: 'default' },
    timeZone: text,
    window: text,
    input,
  };
  return { maxItems: 16, items: { properties, required: ['cron'] } };
}
