import { Button, Group, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction, useWholeList } from '../../api/queries.js';
import { Dialog } from '../../ui/dialog.js';
import { Loaded } from '../../ui/states.js';
import { Form } from '../form/form.js';
import { ListUpload } from '../form/list-upload.js';
import { Properties } from '../form/schema-field.js';
import type { Values } from '../form/schema.js';
import { jobPath, type Connection, type Connector } from '../types.js';
import { DocumentUpload } from './document-upload.js';

interface Props {
  connection: Connection;
  close: () => void;
}

function JobForm({ connection, connector, close }: Props & { connector: Connector }): ReactNode {
  const t = useTranslations();
  const navigate = useNavigate();
  const [input, setInput] = useState<Values>();
  const start = useAction(async () => {
    const body = { connection: connection.name, input };
    const { id } = await api<{ id: string }>('POST', '/jobs', { body });
    await navigate(`/sync${jobPath(id)}`);
  });
  const buttons = (
    <Group justify="flex-end" gap="xs">
      <Button variant="default" onClick={close}>
        {t('common.cancel')}
      </Button>
      <Button type="submit" loading={start.isPending}>
        {t('sync.start')}
      </Button>
    </Group>
  );
  return (
    <Form submit={start.mutate} error={start.error} buttons={buttons}>
      <Stack>
        <Properties schema={connector.input} path="input" value={input} onChange={setInput} />
        {connector.name === 'siscomex' && (
          <ListUpload<string>
            kind="invoice-keys"
            onRead={(invoiceKeys) => setInput((it) => ({ ...it, invoiceKeys }))}
          />
        )}
        {connector.name === 'bedrock' && (
          <DocumentUpload project={input?.project as string | undefined} />
        )}
      </Stack>
    </Form>
  );
}

export function StartJob(props: Props): ReactNode {
  const t = useTranslations('sync');
  const connectors = useWholeList<Connector>('/connectors');
  return (
    <Dialog title={t('startJob')} size="lg" onClose={props.close}>
      <Loaded query={connectors}>
        {(all) => {
          const connector = all.find(({ name }) => name === props.connection.connector);
          return connector && <JobForm {...props} connector={connector} />;
        }}
      </Loaded>
    </Dialog>
  );
}
