import { Alert, Button, Group } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { api, ApiError } from '../../api/client.js';
import { useAction } from '../../api/queries.js';
import { Form } from '../form/form.js';
import { connectionPath, type Connection, type Connector } from '../types.js';
import { ConnectionFields } from './connection-fields.js';
import { asShown, changesOf, draftOf, isHttp } from './draft.js';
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
    const body = changesOf(draftOf(connector, connection), asShown(connector, draft));
    if (!connection)
      return api('POST', '/connections', { body: { ...body, connector: connector.name } });
    const path = connectionPath(connection.name);
    const { version } = isInConflict ? await api<Connection>('GET', path) : connection;
    return api('PATCH', path, { body, version });
  }
  const save = useAction(async () => {
    try {
      await navigate(`/sync${connectionPath((await store()).name)}`);
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 412)) throw error;
      setInConflict(true);
    }
  });
  const preview = usePreview(connector, connection);
  const latest = preview.submittedAt > save.submittedAt ? preview : save;

  const buttons = (
    <>
      <div aria-live="polite">
        {preview.data && (
          <PreviewPanel preview={preview.data} isStale={preview.variables !== draft} />
        )}
      </div>
      {isInConflict && <Alert color="yellow">{t('sync.conflict')}</Alert>}
      <Group justify="flex-end" gap="xs">
        <Button
          variant="default"
          component={Link}
          to={`/sync${connection ? connectionPath(connection.name) : ''}`}
        >
          {t('common.cancel')}
        </Button>
        {isHttp(connector) && (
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
  return (
    <Form submit={save.mutate} error={latest.error} buttons={buttons}>
      <ConnectionFields
        connector={connector}
        connection={connection}
        draft={draft}
        change={(changes) => setDraft((it) => ({ ...it, ...changes }))}
      />
    </Form>
  );
}
