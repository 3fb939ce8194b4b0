import { ApiError, type Destination } from '@catraca/api-client';
import { Alert, Checkbox, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction } from '../../api/queries.js';
import { Form } from '../../forms/form.js';
import { useServerText } from '../../i18n/server-text.js';

interface Props {
  connection: string;
  destination?: Destination;
  close: () => void;
}

export function DestinationForm({ connection, destination, close }: Props): ReactNode {
  const t = useTranslations('destination');
  const say = useServerText();
  const form = useForm({
    initialValues: {
      url: destination?.url ?? '',
      password: '',
      tablePrefix: destination?.tablePrefix ?? '',
      certificateAuthority: destination?.certificateAuthority ?? '',
      dropTables: false,
    },
  });
  const isMoving = Boolean(destination) && (form.isDirty('url') || form.isDirty('tablePrefix'));
  const saving = useAction(() => {
    const { url, password, tablePrefix, certificateAuthority, dropTables } = form.getValues();
    const body = {
      url,
      password,
      tablePrefix: tablePrefix.trim() || undefined,
      certificateAuthority: certificateAuthority.trim() || null,
    };
    const query = { dropTables: isMoving && dropTables };
    return api.put('/connections/{name}/destination', { path: { name: connection }, query, body });
  });
  const fieldErrorsOf = (error: Error | null): [string, string][] =>
    (error instanceof ApiError ? error.errors : []).map((it) => [it.field, say(it.message, it)]);
  const save = (): void =>
    saving.mutate(undefined, {
      onSuccess: close,
      onError: (error) => form.setErrors(Object.fromEntries(fieldErrorsOf(error))),
    });
  const error = fieldErrorsOf(saving.error).length > 0 ? null : saving.error;
  return (
    <Form
      onSubmit={save}
      onCancel={close}
      sending={{ isPending: saving.isPending, error }}
      submitLabel={t('save')}
    >
      <TextInput
        required
        data-autofocus
        autoComplete="off"
        label={t('url')}
        description={t('urlHint')}
        {...form.getInputProps('url')}
      />
      <TextInput
        type="password"
        autoComplete="new-password"
        label={t('password')}
        description={destination && t('passwordKept')}
        {...form.getInputProps('password')}
      />
      <TextInput
        required={Boolean(destination)}
        label={t('prefix')}
        description={!destination && t('prefixHint')}
        {...form.getInputProps('tablePrefix')}
      />
      <Textarea
        rows={3}
        label={t('authority')}
        description={t('authorityHint')}
        {...form.getInputProps('certificateAuthority')}
      />
      {isMoving && (
        <>
          <Alert color="yellow">{t('moving')}</Alert>
          <Checkbox label={t('drop')} {...form.getInputProps('dropTables', { type: 'checkbox' })} />
        </>
      )}
    </Form>
  );
}
