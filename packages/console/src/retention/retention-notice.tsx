import { Alert, Stack, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useGet } from '../api/queries.js';
import { ConfirmButton } from '../ui/dialog.js';

/** For an administrator. Shows nothing unless a shorter period waits to be confirmed. */
export function RetentionNotice(): ReactNode {
  const t = useTranslations('retention');
  const { data, refetch } = useGet('/retention');
  if (!data?.pending) return null;

  const { days, removes, auditEntries: count, code } = data.pending;
  const losses = [t('removes', removes), count > 0 ? t('removesEntries', { count }) : ''].join(' ');
  // If the code has expired, reading again brings a new one, with new counts.
  const confirm = (): Promise<unknown> =>
    api.post('/retention/confirm', { body: { code } }).finally(() => void refetch());
  return (
    <Alert
      className="screen-only"
      color="yellow"
      mb="md"
      icon={<TriangleAlert size={20} />}
      title={t('title', { days })}
    >
      <Stack gap="xs" align="flex-start">
        <Text size="sm">
          {losses} {data.days ? t('inForce', { days: data.days }) : t('noneInForce')} {t('mistake')}
        </Text>
        <ConfirmButton
          variant="default"
          label={t('confirm')}
          consequence={`${losses} ${t('forGood', { days })}`}
          act={confirm}
        />
      </Stack>
    </Alert>
  );
}
