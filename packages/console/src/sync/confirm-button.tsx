import { Button, Group, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useAction } from '../api/queries.js';
import { Dialog } from '../ui/dialog.js';
import { ErrorNote } from '../ui/states.js';

interface Props {
  label: string;
  consequence: string;
  act: () => Promise<unknown>;
}

/** For what cannot be undone. */
export function ConfirmButton({ label, consequence, act }: Props): ReactNode {
  const t = useTranslations('sync');
  const [isAsking, setAsking] = useState(false);
  const action = useAction(act);
  function close(): void {
    setAsking(false);
    action.reset();
  }
  return (
    <>
      <Button variant="default" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {isAsking && (
        <Dialog title={label} onClose={close}>
          <Stack>
            {consequence}
            <ErrorNote error={action.error} />
            <Group justify="flex-end" gap="xs">
              <Button variant="default" onClick={close} data-autofocus>
                {t('keep')}
              </Button>
              <Button
                color="red"
                loading={action.isPending}
                onClick={() => action.mutate(undefined, { onSuccess: close })}
              >
                {label}
              </Button>
            </Group>
          </Stack>
        </Dialog>
      )}
    </>
  );
}
