import { Button, Group, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ErrorNote } from '../ui/states.js';

interface Props {
  onSubmit: () => void;
  onCancel: () => void;
  isBusy: boolean;
  error: Error | null;
  submitLabel?: string;
  children: ReactNode;
}

/** A dialog's fields, its error and its buttons. */
export function Form({ onSubmit, onCancel, isBusy, error, ...props }: Props): ReactNode {
  const t = useTranslations('common');
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (!isBusy) onSubmit();
      }}
    >
      <Stack>
        {props.children}
        <ErrorNote error={error} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onCancel}>
            {t('cancel')}
          </Button>
          <Button type="submit" loading={isBusy}>
            {props.submitLabel ?? t('save')}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
