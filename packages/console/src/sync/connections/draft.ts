import { changedKeys, pick } from '../../forms/merge.js';
import type { Schema, Values } from '../form/schema.js';
import type { Connection, Connector } from '../types.js';

/** What the form edits. Secrets and accounts never come back from the server, so they start empty. */
export interface Draft {
  name?: string;
  settings?: Values;
  secrets?: Values;
  accounts?: unknown;
  limits?: Values[];
  margin?: unknown;
  schedule?: Values[];
}

export function draftOf(connector: Connector, connection?: Connection): Draft {
  return {
    settings: connection && { ...connection.settings },
    limits: (connection ?? connector).limits.map((rule) => ({ ...rule })),
    margin: connection?.margin ?? 0,
    schedule: connection?.schedule.map(({ nextRunAt, ...definition }) => definition) ?? [],
  };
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
