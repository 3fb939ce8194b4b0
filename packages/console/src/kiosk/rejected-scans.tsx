import { Alert, Button, List } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useAction } from '../api/queries.js';
import { useServerText } from '../i18n/server-text.js';
import { forgetRejected, rejectedScans } from './scan-store.js';

export function RejectedScans(): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const say = useServerText();
  const { data: scans } = useQuery({ queryKey: ['kiosk', 'rejected'], queryFn: rejectedScans });
  const forgetting = useAction(forgetRejected);
  if (!scans?.length) return null;
  return (
    <Alert color="red" title={t('kiosk.rejected', { count: scans.length })}>
      <List size="sm" mb="xs">
        {scans.map((scan) => (
          <List.Item key={scan.idempotencyKey}>
            {format.dateTime(scan.scannedAt, 'moment')}, {t(`kiosk.${scan.direction}`)},{' '}
            {t(`methods.${scan.identificationMethod}`)} {scan.identificationValue}:{' '}
            {say(scan.message, { code: scan.reason, ...scan })}
          </List.Item>
        ))}
      </List>
      <Button size="xs" variant="default" onClick={() => forgetting.mutate()}>
        {t('kiosk.forgetRejected')}
      </Button>
    </Alert>
  );
}
