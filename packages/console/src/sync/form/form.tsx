import { ApiError } from '@catraca/api-client';
import { Button, Group, Stack } from '@mantine/core';
import type { UseMutationResult } from '@tanstack/react-query';
import { createContext, use, useEffect, useRef, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { submitWith } from '../../forms/form.js';
import { useServerText } from '../../i18n/server-text.js';
import { ErrorNote, ListAlert } from '../../ui/states.js';
import { useLabel, useWords } from '../wording.js';
import { partOf, type FieldProps, type Schema } from './schema.js';

const Errors = createContext<{ field: string; message: string }[]>([]);

export interface Labelling {
  label: string;
  description: ReactNode;
  /** The server's first complaint about the field, or about anything within it. */
  error: string | undefined;
}

/** A field with no words keeps the name and description of its schema. */
export function useLabelling({ path, schema }: Pick<FieldProps, 'path' | 'schema'>): Labelling {
  const name = path.slice(path.lastIndexOf('.') + 1);
  const hint = useWords()(schema['x-hint']);
  return {
    label: useLabel()({ name, label: schema['x-label'] }),
    description: hint ?? (schema.description && <span lang="en">{schema.description}</span>),
    error: use(Errors).find(({ field }) => `${field}.`.startsWith(`${path}.`))?.message,
  };
}

interface Props {
  /** Of the whole request, to name the fields that the server complains of. */
  schema: Schema;
  submit: () => void;
  error: Error | null;
  buttons: ReactNode;
  children: ReactNode;
}

/** Shows each of the server's complaints at its field, and all of them above the buttons. */
export function Form({ schema, submit, error, buttons, children }: Props): ReactNode {
  const t = useTranslations('sync');
  const labelOf = useLabel();
  const form = useRef<HTMLFormElement>(null);
  const say = useServerText();
  const errors = (error instanceof ApiError ? error.errors : []).map((it) => ({
    field: it.field,
    message: say(it.message, it),
  }));
  function placeOf(field: string): string {
    let part = schema;
    const labels = field.split('.').map((name) => {
      part = partOf(part, name);
      return /^\d+$/.test(name) ? Number(name) + 1 : labelOf({ name, label: part['x-label'] });
    });
    return labels.join(' › ');
  }
  useEffect(() => {
    const invalid = form.current?.querySelector<HTMLElement>('[aria-invalid=true]');
    invalid?.closest('details')?.setAttribute('open', '');
    invalid?.focus();
  }, [error]);

  return (
    <form
      ref={form}
      autoComplete="off"
      onInvalid={({ target }) => (target as Element).closest('details')?.setAttribute('open', '')}
      onSubmit={submitWith(submit)}
    >
      <Stack>
        <Errors value={errors}>{children}</Errors>
        {errors.length === 0 && <ErrorNote error={error} />}
        <ListAlert
          color="red"
          title={t('refused')}
          items={errors.map(({ field, message }) => `${placeOf(field)}: ${message}`)}
        />
        {buttons}
      </Stack>
    </form>
  );
}

interface DialogFormProps extends Pick<Props, 'schema' | 'children'> {
  action: UseMutationResult<void, Error, void>;
  label: string;
  close: () => void;
}

export function DialogForm({ action, label, close, ...form }: DialogFormProps): ReactNode {
  const t = useTranslations('common');
  const buttons = (
    <Group justify="flex-end" gap="xs">
      <Button variant="default" onClick={close}>
        {t('cancel')}
      </Button>
      <Button type="submit" loading={action.isPending}>
        {label}
      </Button>
    </Group>
  );
  return <Form {...form} submit={action.mutate} error={action.error} buttons={buttons} />;
}
