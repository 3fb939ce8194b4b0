import { isRefusal, type Room } from '@catraca/api-client';
import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useFullList, useGet } from '../api/queries.js';
import { DEVICE_TIME_ZONE } from '../i18n/translations.js';
import { naturally } from '../ui/fields.js';

const FRESH_MS = 300_000;

export const byCode = (rooms: Room[]): Room[] =>
  rooms.toSorted((a, b) => naturally.compare(a.code, b.code));

/** A list asks once for each room that it names. */
const useRoom = (id?: string | null): UseQueryResult<Room> =>
  useGet('/rooms/{id}', { path: { id: id ?? '' }, enabled: Boolean(id), staleTime: FRESH_MS });

export function RoomCode({ id }: { id: string }): ReactNode {
  const t = useTranslations('rooms');
  const { data, error } = useRoom(id);
  return isRefusal(error, 'room_not_found') ? t('deleted') : (data?.code ?? '…');
}

/** Undefined until the room is read. With no room, or a deleted one, it is the device's zone. */
export function useRoomZone(id?: string | null): string | undefined {
  const { data, error } = useRoom(id);
  return (
    data?.timeZone ?? (!id || isRefusal(error, 'room_not_found') ? DEVICE_TIME_ZONE : undefined)
  );
}

export function RoomTime({ roomId, time }: { roomId: string | null; time: string }): ReactNode {
  const format = useFormatter();
  const timeZone = useRoomZone(roomId);
  return timeZone ? format.dateTime(new Date(time), 'moment', { timeZone }) : '…';
}

export function RoomSelect(props: NativeSelectProps): ReactNode {
  const t = useTranslations('rooms');
  const { data: rooms = [] } = useFullList('/rooms');
  const options = byCode(rooms).map(({ id, code }) => ({ value: id, label: code }));
  const isListed = rooms.some(({ id }) => id === props.value);
  const unlisted = props.value && !isListed ? [{ value: String(props.value), label: '…' }] : [];
  const none = { value: '', label: t(props.required === false ? 'all' : 'choose') };
  return (
    <NativeSelect label={t('room')} required data={[none, ...unlisted, ...options]} {...props} />
  );
}
