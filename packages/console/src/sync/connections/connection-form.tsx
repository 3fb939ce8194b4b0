import {
  isRefusal,
  type Connection,
  type ConnectionChanges,
  type Connector,
  type NewConnection,
} from '@catraca/api-client';
import { Alert, Button, Group } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction } from '../../api/queries.js';
import { Form } from '../form/form.js';
import { connectionPage } from '../links.js';
import { ConnectionFields } from './connection-fields.js';
import { asShown, changesOf, draftOf } from './draft.js';
import { connectionSchema } from './form-schema.js';
import { PreviewPanel } from './preview-panel.js';
import { usePreview } from './preview.js';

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

  async function store(): Promise<Connection> {
    // The server checks what the form's schemas shaped.
    const body = changesOf(draftOf(connector, connection), asShown(connector, draft));
    if (!connection) {
      const whole = { ...body, connector: connector.name } as NewConnection;
      return api.post('/connections', { body: whole });
    }
    const path = { name: connection.name };
    const { version } = isInConflict ? await api.get('/connections/{name}', { path }) : connection;
    return api.patch('/connections/{name}', { path, body: body as ConnectionChanges, version });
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
      />
    </Form>
  );
}
