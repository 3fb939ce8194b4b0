import type { Job } from '@catraca/api-client';
import { Alert, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useIsAdmin } from '../../session/session.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { useMomentText } from '../wording.js';

/** Shown while a job or a quota waits out a count that was lost, which may take the rest of a month. */
export function LostCount({ waiting }: Pick<Job, 'waiting'>): ReactNode {
  const t = useTranslations('sync');
  const textOf = useMomentText();
  const isAdmin = useIsAdmin();
  if (waiting?.reason !== 'quota_unknown' || !waiting.until) return null;
  return (
    <Alert color="yellow">
      <Group justify="space-between" gap="xs">
        {t('countLost', { time: textOf(waiting.until) })}
        {isAdmin && (
          <ConfirmButton
            variant="default"
            label={t('endWait')}
            consequence={t('endWaitHint')}
            act={() => api.post('/quotas/lift')}
          />
        )}
      </Group>
    </Alert>
  );
}
