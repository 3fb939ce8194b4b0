import {
  isRefusal,
  type Connection,
  type ConnectionChanges,
  type Connector,
  type NewConnection,
} from '@catraca/api-client';
import { Alert, Button, Checkbox, Group } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction } from '../../api/queries.js';
import { Panel } from '../../ui/layout.js';
import { AccountChanges, type Accounts } from '../accounts/account-changes.js';
import { Form } from '../form/form.js';
import { ACCOUNTS } from '../form/notations.js';
import { Fields, Repeated, SchemaField } from '../form/schema-field.js';
import { namesIn, partOf, type FieldProps, type Schema, type Values } from '../form/schema.js';
import { TextField } from '../form/text-field.js';
import { connectionPage } from '../links.js';
import { useWords } from '../wording.js';
import { asShown, changesOf, draftOf, secretsSchema, type Draft } from './draft.js';
import { connectionSchema } from './form-schema.js';
import { PreviewPanel, usePreview } from './preview.js';

const SETTINGS_SHOWN = 5;

interface Props {
  connector: Connector;
  /** The one being edited. */
  connection?: Connection;
  schema: Schema;
  draft: Draft;
  change: (changes: Draft) => void;
  /** Goes under the list of accounts. */
  accountChanges: ReactNode;
}

function ConnectionFields(props: Props): ReactNode {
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
      {!connector.accounts.areUnused && (
        <Panel
          title={inWords(connector.accounts.label) ?? t('accounts')}
          description={
            connection
              ? t('accountsKept', { count: connection.accountCount })
              : (inWords(connector.accounts.hint) ?? t('accountsHint'))
          }
        >
          <TextField {...bind('accounts')} notation={ACCOUNTS} />
          {props.accountChanges}
        </Panel>
      )}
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

export function ConnectionForm(props: {
  connector: Connector;
  connection?: Connection;
}): ReactNode {
  const { connector } = props;
  const t = useTranslations();
  const navigate = useNavigate();
  // The version that the person saw, whatever is read in the background while they type.
  const [connection] = useState(props.connection);
  const [draft, setDraft] = useState(() => draftOf(connector, connection));
  const [isInConflict, setInConflict] = useState(false);
  // Agreeing to remove what one list lacks says nothing about the next list.
  const [agreedList, agreeTo] = useState<unknown>();
  const accounts = draft.accounts as Accounts | undefined;
  const removes = agreedList === accounts;

  async function store(): Promise<Connection> {
    // The server checks what the form's schemas shaped.
    const body = changesOf(draftOf(connector, connection), asShown(connector, draft));
    if (!connection) {
      const whole = { ...body, connector: connector.name } as NewConnection;
      return api.post('/connections', { body: whole });
    }
    const path = { name: connection.name };
    const { version } = isInConflict ? await api.get('/connections/{name}', { path }) : connection;
    const changes = { ...body, ...(accounts && { keepOtherAccounts: !removes }) };
    return api.patch('/connections/{name}', { path, body: changes as ConnectionChanges, version });
  }
  const save = useAction(async () => {
    try {
      await navigate(connectionPage((await store()).name));
    } catch (error) {
      if (!isRefusal(error, 'stale_version')) throw error;
      setInConflict(true);
    }
  });
  const preview = usePreview(connector, connection);
  const latest = preview.submittedAt > save.submittedAt ? preview : save;

  const buttons = (
    <>
      <div aria-live="polite">
        {preview.data && (
          <PreviewPanel
            connector={connector}
            preview={preview.data}
            isStale={preview.variables !== draft}
          />
        )}
      </div>
      {isInConflict && <Alert color="yellow">{t('sync.conflict')}</Alert>}
      <Group justify="flex-end" gap="xs">
        <Button
          variant="default"
          component={Link}
          to={connection ? connectionPage(connection.name) : '/sync'}
        >
          {t('common.cancel')}
        </Button>
        {connector.canPreview && (
          <Button variant="light" loading={preview.isPending} onClick={() => preview.mutate(draft)}>
            {t('preview.title')}
          </Button>
        )}
        <Button type="submit" loading={save.isPending}>
          {t(isInConflict ? 'sync.saveAnyway' : 'common.save')}
        </Button>
      </Group>
    </>
  );
  const schema = connectionSchema(connector);
  return (
    <Form schema={schema} submit={save.mutate} error={latest.error} buttons={buttons}>
      <ConnectionFields
        connector={connector}
        connection={connection}
        schema={schema}
        draft={draft}
        change={(changes) => setDraft((it) => ({ ...it, ...changes }))}
        accountChanges={
          connection &&
          accounts && (
            <AccountChanges
              connection={connection.name}
              {...{ accounts, removes }}
              setRemoves={(yes) => agreeTo(yes ? accounts : undefined)}
            />
          )
        }
      />
    </Form>
  );
}
