import type { Connection, Connector } from '@catraca/api-client';
import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Panel } from '../../ui/panel.js';
import { ACCOUNTS } from '../form/notations.js';
import { Fields, Repeated, SchemaField } from '../form/schema-field.js';
import { namesIn, partOf, type FieldProps, type Schema, type Values } from '../form/schema.js';
import { TextField } from '../form/text-field.js';
import { useWords } from '../wording.js';
import { secretsSchema, type Draft } from './draft.js';

const SETTINGS_SHOWN = 5;

interface Props {
  connector: Connector;
  /** The one being edited. */
  connection?: Connection;
  schema: Schema;
  draft: Draft;
  change: (changes: Draft) => void;
}

export function ConnectionFields(props: Props): ReactNode {
  const { connector, connection, schema, draft, change } = props;
  const inWords = useWords();
  const t = useTranslations('sync');
  const secrets = secretsSchema(connector, draft);
  const bind = <Value,>(path: keyof Draft): FieldProps<Value> => ({
    schema: partOf(schema, path),
    path,
    value: draft[path] as Value,
    onChange: (value) => change({ [path]: value }),
  });
  return (
    <>
      <Panel title={t('settings')} description={inWords(connector.hint)}>
        {!connection && <TextField {...bind('name')} required />}
        <Fields {...bind<Values>('settings')} shown={SETTINGS_SHOWN} />
        {connector.tracksDeletions && <SchemaField {...bind('trackDeletions')} />}
      </Panel>
      {(secrets.oneOf ?? namesIn(secrets)).length > 0 && (
        <Panel title={t('secrets')} description={t('secretsHint')}>
          {connection && (
            <Checkbox
              label={t('replaceSecrets')}
              checked={draft.secrets !== undefined}
              onChange={({ target }) => change({ secrets: target.checked ? {} : undefined })}
            />
          )}
          {(!connection || draft.secrets) && (
            <Fields
              {...bind<Values>('secrets')}
              schema={secrets}
              onChange={(it = {}) => change({ secrets: it })}
            />
          )}
        </Panel>
      )}
      <Panel
        title={inWords(connector.accounts.label) ?? t('accounts')}
        description={
          connection
            ? t('accountsKept', { count: connection.accountCount })
            : (inWords(connector.accounts.hint) ?? t('accountsHint'))
        }
      >
        <TextField {...bind('accounts')} notation={ACCOUNTS} />
      </Panel>
      <Panel title={t('limits')} description={t('limitsHint')}>
        <Repeated {...bind<Values[]>('limits')} />
        <TextField {...bind('margin')} />
      </Panel>
      <Panel
        title={t('schedules')}
        description={t(connection ? 'schedulesHint' : 'ownSchedulesHint')}
      >
        <Repeated {...bind<Values[]>('schedule')} />
      </Panel>
    </>
  );
}
