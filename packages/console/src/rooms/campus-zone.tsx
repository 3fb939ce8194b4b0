import type { Campus } from '@catraca/api-client';
import { Button, Group, NativeSelect, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction, useFullList, useGet } from '../api/queries.js';
import { DEVICE_TIME_ZONE } from '../i18n/translations.js';
import { DialogButton } from '../ui/dialog.js';
import { Panel } from '../ui/layout.js';
import { ErrorNote } from '../ui/states.js';

export const zonesWith = (zone: string): string[] => [
  ...new Set([zone, 'UTC', ...Intl.supportedValuesOf('timeZone')]),
];

function ZoneForm({ campus, close }: { campus: Campus; close?: () => void }): ReactNode {
  const t = useTranslations('rooms');
  const [suggestion] = useState(campus.source === 'machine' ? DEVICE_TIME_ZONE : campus.timeZone);
  const [timeZone, setTimeZone] = useState(suggestion);
  const { data: rooms = [] } = useFullList('/rooms');
  const count = rooms.filter((room) => room.timeZone === campus.timeZone).length;
  const saving = useAction(() => api.put('/campus', { body: { timeZone } }));
  return (
    <Stack gap="xs">
      <Group gap="xs">
        <NativeSelect
          aria-label={t('campusZone')}
          maw="100%"
          data={zonesWith(suggestion)}
          value={timeZone}
          onChange={({ target }) => setTimeZone(target.value)}
        />
        <Button
          loading={saving.isPending}
          onClick={() => saving.mutate(undefined, { onSuccess: close })}
        >
          {t('useZone')}
        </Button>
      </Group>
      {count > 0 && timeZone !== campus.timeZone && (
        <Text size="sm">{t('roomsMove', { count, zone: campus.timeZone })}</Text>
      )}
      <ErrorNote error={saving.error} />
    </Stack>
  );
}

/** Asked until it is answered. Meanwhile the server goes by its machine, often UTC. */
export function ZoneQuestion(): ReactNode {
  const t = useTranslations('rooms');
  const { data: campus } = useGet('/campus');
  if (campus?.source !== 'machine') return null;
  return (
    <Panel title={t('zoneQuestion')} description={t('zoneHint', { zone: campus.timeZone })}>
      <ZoneForm campus={campus} />
    </Panel>
  );
}

export function ZoneButton(): ReactNode {
  const t = useTranslations('rooms');
  const { data: campus } = useGet('/campus');
  if (!campus || campus.source === 'environment') return null;
  return (
    <DialogButton label={t('campusZone')} variant="default">
      {(close) => <ZoneForm campus={campus} close={close} />}
    </DialogButton>
  );
}
