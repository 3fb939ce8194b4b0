import type { Meeting } from '@catraca/api-client';
import { NativeSelect, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { QrCode } from '../qr/qr-code.js';
import { useWakeLock } from '../ui/device.js';
import { Hint } from '../ui/layout.js';
import { ErrorNote, Loading } from '../ui/states.js';
import classes from './attendance.module.css';

const RETRY_MS = 3000;

/** Stands in for a kiosk's display. A code that could not be renewed is taken down. */
export function RoomCode({ meeting, count }: { meeting: Meeting; count: string }): ReactNode {
  const t = useTranslations('attendance');
  const [roomId, setRoomId] = useState(meeting.rooms[0]?.id);
  const { data, error } = useGet('/meetings/{id}/door-code', {
    path: { id: meeting.id },
    query: { roomId },
    gcTime: 0,
    refetchInterval: ({ state }) =>
      state.data && !state.error ? state.data.refreshInMs + 100 : RETRY_MS,
  });
  useWakeLock();
  return (
    <Stack className={classes.code} ta="center" gap="xs">
      {meeting.rooms.length > 1 && (
        <NativeSelect
          aria-label={t('room')}
          value={roomId}
          data={meeting.rooms.map(({ id, code }) => ({ value: id, label: code ?? id }))}
          onChange={({ target }) => setRoomId(target.value)}
        />
      )}
      <ErrorNote error={error} />
      {!error && (data ? <QrCode text={data.code} label={t('code')} /> : <Loading />)}
      <Text fw={650} size="xl">
        {count}
      </Text>
      <Hint>{t('codeHint')}</Hint>
    </Stack>
  );
}
