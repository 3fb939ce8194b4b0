import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode, SyntheticEvent } from 'react';
import { useTranslations } from 'use-intl';
import { ErrorNote } from '../ui/states.js';

/** A form's `onSubmit`, which keeps the browser from sending the form itself. */
export const submitWith =
  (submit: () => void) =>
  (event: SyntheticEvent): void => {
    event.preventDefault();
    submit();
  };

interface Props {
  onSubmit: () => void;
  onCancel: () => void;
  sending: { isPending: boolean; error: Error | null };
  submitLabel?: string;
  children: ReactNode;
}

/** A dialog's fields, its error and its buttons. */
export function Form({ onSubmit, onCancel, sending, ...props }: Props): ReactNode {
  const t = useTranslations('common');
  return (
    <form onSubmit={submitWith(() => !sending.isPending && onSubmit())}>
      <Stack>
        {props.children}
        <ErrorNote error={sending.error} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onCancel}>
            {t('cancel')}
          </Button>
          <Button type="submit" loading={sending.isPending}>
            {props.submitLabel ?? t('save')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
