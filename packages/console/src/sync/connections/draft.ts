import type { Connection, Connector } from '@catraca/api-client';
import { difference, omit, pick } from 'es-toolkit';
import { changedKeys } from '../../forms/merge.js';
import { namesIn, partOf, withProperties, type Schema, type Values } from '../form/schema.js';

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
    settings: connection && (connection.settings as Values),
    limits: (connection ?? connector).limits.map((rule) => ({ ...rule })),
    margin: connection?.margin ?? 0,
    trackDeletions: connection?.trackDeletions ?? true,
    schedule: connection?.schedule.map(({ nextRunAt, ...definition }) => definition) ?? [],
  };
}

/** The value of a setting such as `auth.kind`, or else its default. */
function settingAt(path: string, schema: Schema, settings: Values | undefined): unknown {
  let value: unknown = settings;
  for (const name of path.split('.')) {
    schema = partOf(schema, name);
    value = (value as Values | undefined)?.[name] ?? schema.default;
  }
  return value;
}

/** Only the secrets that go with the settings chosen. */
export function secretsSchema({ settings, secrets }: Connector, draft: Draft): Schema {
  const names = namesIn(secrets).filter((name) => {
    const when = partOf(secrets, name)['x-when'];
    return !when || when.is.includes(String(settingAt(when.setting, settings, draft.settings)));
  });
  return withProperties(secrets, names);
}

/** Without the secrets that were typed for other settings. */
export function asShown(connector: Connector, draft: Draft): Draft {
  const hidden = difference(namesIn(connector.secrets), namesIn(secretsSchema(connector, draft)));
  return { ...draft, secrets: draft.secrets && omit(draft.secrets, hidden) };
}

/** What was not touched is not sent, and so stays as it is, or stays the connector's own. */
export function changesOf(before: Draft, after: Draft): Draft {
  const whole: Draft = { ...after, margin: after.margin ?? 0, settings: after.settings ?? {} };
  return pick(whole, changedKeys(before, whole));
}
