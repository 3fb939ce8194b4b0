import { Alert, Button, List } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { ApiError } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { useProblemText } from '../ui/problem-text.js';
import { forgetRejected, rejectedScans } from './scan-store.js';

export function RejectedScans(): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const textOf = useProblemText();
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
            {textOf(new ApiError(422, scan.reason, scan.message))}
          </List.Item>
        ))}
      </List>
      <Button size="xs" variant="default" onClick={() => forgetting.mutate()}>
        {t('kiosk.forgetRejected')}
      </Button>
    </Alert>
  );
}
