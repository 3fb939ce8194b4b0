import { Alert, List, Stack } from '@mantine/core';
import { createContext, use, useEffect, useRef, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ApiError, type FieldError } from '../../api/client.js';
import { useFieldText } from '../../forms/field-text.js';
import { ErrorNote } from '../../ui/states.js';
import { useFieldWording } from '../wording.js';
import type { FieldProps } from './schema.js';

const Errors = createContext<FieldError[]>([]);

/** The server's complaints about the field at `path`, or about anything within it. */
export function useErrors(path: string): string[] {
  return use(Errors)
    .filter(({ field }) => `${field}.`.startsWith(`${path}.`))
    .map(({ message }) => message);
}

export interface Labelling {
  label: string;
  description: ReactNode;
  error: string | undefined;
}

/** A field that the catalogue does not know keeps the name and description of its schema. */
export function useLabelling({ path, schema }: Pick<FieldProps, 'path' | 'schema'>): Labelling {
  const name = path.slice(path.lastIndexOf('.') + 1);
  const hint = useFieldWording('fieldHints')(path);
  return {
    label: useFieldWording('fields')(path) ?? name,
    description: hint ?? (schema.description && <span lang="en">{schema.description}</span>),
    error: useErrors(path)[0],
  };
}

interface Props {
  submit: () => void;
  error: Error | null;
  buttons: ReactNode;
  children: ReactNode;
}

/** Shows each of the server's complaints at its field, and all of them above the buttons. */
export function Form({ submit, error, buttons, children }: Props): ReactNode {
  const t = useTranslations('sync');
  const labelOf = useFieldWording('fields');
  const form = useRef<HTMLFormElement>(null);
  const textOf = useFieldText();
  const errors = (error instanceof ApiError ? error.errors : []).map(({ field, message }) => ({
    field,
    message: textOf(message),
  }));
  const placeOf = (field: string): string =>
    field
      .split('.')
      .map((name, index, names) =>
        /^\d+$/.test(name)
          ? Number(name) + 1
          : (labelOf(names.slice(0, index + 1).join('.')) ?? name),
      )
      .join(' › ');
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
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Stack>
        <Errors value={errors}>{children}</Errors>
        {errors.length === 0 ? (
          <ErrorNote error={error} />
        ) : (
          <Alert color="red" title={t('refused')}>
            <List size="sm">
              {errors.map(({ field, message }, index) => (
                <List.Item key={index}>
                  {placeOf(field)}: {message}
                </List.Item>
              ))}
            </List>
          </Alert>
        )}
        {buttons}
      </Stack>
    </form>
  );
}
