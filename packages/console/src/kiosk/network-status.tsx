import { Badge, Group } from '@mantine/core';
import { CloudOff, CloudUpload, TriangleAlert, Wifi } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import type { Network } from './use-network.js';

export function NetworkStatus({ isOffline, doorCode, backlog }: Network): ReactNode {
  const t = useTranslations('kiosk');
  const { waiting = 0, rejected = 0 } = backlog ?? {};
  return (
    <Group gap="xs" aria-live="polite">
      {isOffline && (
        <Badge size="lg" color="yellow" leftSection={<CloudOff size={16} />}>
          {t('offline')}
        </Badge>
      )}
      {doorCode && (
        <Badge size="lg" leftSection={<Wifi size={16} />}>
          {t('online')}
        </Badge>
      )}
      {waiting > 0 && (
        <Badge size="lg" color="yellow" leftSection={<CloudUpload size={16} />}>
          {t('waiting', { count: waiting })}
        </Badge>
      )}
      {rejected > 0 && (
        <Badge size="lg" color="red" leftSection={<TriangleAlert size={16} />}>
          {t('rejected', { count: rejected })}
        </Badge>
      )}
    </Group>
  );
}
