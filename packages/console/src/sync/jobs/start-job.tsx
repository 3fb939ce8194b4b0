import type { Connector } from '@catraca/api-client';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction } from '../../api/queries.js';
import { inputSchema } from '../connections/form-schema.js';
import { DialogForm } from '../form/form.js';
import { Fields } from '../form/schema-field.js';
import type { Values } from '../form/schema.js';
import { jobPage } from '../links.js';

interface Props {
  connection: string;
  connector: Connector;
  close: () => void;
}

export function StartJob({ connection, connector, close }: Props): ReactNode {
  const t = useTranslations('sync');
  const navigate = useNavigate();
  const [input, setInput] = useState<Values>();
  const start = useAction(async () => {
    const { id } = await api.post('/jobs', { body: { connection, input } });
    await navigate(jobPage(id));
  });
  const schema = { properties: { input: inputSchema(connector) } };
  return (
    <DialogForm schema={schema} action={start} label={t('start')} close={close}>
      <Fields schema={connector.input} path="input" value={input} onChange={setInput} />
    </DialogForm>
  );
}
