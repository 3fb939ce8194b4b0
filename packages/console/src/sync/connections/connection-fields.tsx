import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Panel } from '../../ui/panel.js';
import { Switch } from '../form/choice-fields.js';
import { ListUpload } from '../form/list-upload.js';
import { ACCOUNTS } from '../form/notations.js';
import { Properties, Repeated } from '../form/schema-field.js';
import type { FieldProps, Values } from '../form/schema.js';
import { TextField } from '../form/text-field.js';
import type { Connection, Connector } from '../types.js';
import { isHttp, LIMITS, schedulesSchema, secretsSchema, type Draft } from './draft.js';
import { HttpSettings } from './http-settings.js';

const SETTINGS_SHOWN = 5;

interface Props {
  connector: Connector;
  /** The one being edited. */
  connection?: Connection;
  draft: Draft;
  change: (changes: Draft) => void;
}

export function ConnectionFields({ connector, connection, draft, change }: Props): ReactNode {
  const t = useTranslations('sync');
  const bind = <Value,>(path: keyof Draft): Omit<FieldProps<Value>, 'schema'> => ({
    path,
    value: draft[path] as Value,
    onChange: (value) => change({ [path]: value }),
  });
  const settings = { ...bind<Values>('settings'), schema: connector.settings };
  return (
    <>
      <Panel title={t('settings')}>
        {!connection && <TextField {...bind('name')} schema={{ type: 'string' }} required />}
        {isHttp(connector) ? (
          <>
            <HttpSettings {...settings} />
            <Switch {...bind<boolean>('trackDeletions')} schema={{ type: 'boolean' }} />
          </>
        ) : (
          <Properties {...settings} shown={SETTINGS_SHOWN} />
        )}
      </Panel>
      <Panel title={t('secrets')} description={t('secretsHint')}>
        {connection && (
          <Checkbox
            label={t('replaceSecrets')}
            checked={draft.secrets !== undefined}
            onChange={({ target }) => change({ secrets: target.checked ? {} : undefined })}
          />
        )}
        {(!connection || draft.secrets) && (
          <Properties
            {...bind<Values>('secrets')}
            schema={secretsSchema(connector, draft)}
            onChange={(secrets = {}) => change({ secrets })}
          />
        )}
      </Panel>
      <Panel
        title={t('accounts')}
        description={
          connection ? t('accountsKept', { count: connection.accountCount }) : t('accountsHint')
        }
      >
        <TextField {...bind('accounts')} schema={{ type: 'array' }} notation={ACCOUNTS} />
        {connector.name === 'sieg' && (
          <ListUpload kind="companies" onRead={(accounts) => change({ accounts })} />
        )}
      </Panel>
      <Panel title={t('limits')} description={t('limitsHint')}>
        <Repeated
          {...bind<Values[]>('limits')}
          schema={LIMITS}
          itemName={t('limit')}
          addLabel={t('addLimit')}
        />
        <TextField {...bind('margin')} schema={{ type: 'number' }} />
      </Panel>
      <Panel
        title={t('schedules')}
        description={t(connection ? 'schedulesHint' : 'ownSchedulesHint')}
      >
        <Repeated
          {...bind<Values[]>('schedule')}
          schema={schedulesSchema(connector)}
          itemName={t('schedule')}
          addLabel={t('addSchedule')}
        />
      </Panel>
    </>
  );
}
