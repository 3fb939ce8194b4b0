import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ApiError } from '../api/client.js';
import { useResource, useWholeList } from '../api/queries.js';
import type { Room } from '../api/resources.js';
import { naturally } from '../ui/search-field.js';

const FRESH_MS = 300_000;

export const byCode = (rooms: Room[]): Room[] =>
  rooms.toSorted((a, b) => naturally.compare(a.code, b.code));

/** A list asks once for each room that it names. */
export function RoomCode({ id }: { id: string }): ReactNode {
  const t = useTranslations('rooms');
  const { data, error } = useResource<Room>(`/rooms/${id}`, { staleTime: FRESH_MS });
  return error instanceof ApiError && error.status === 404 ? t('deleted') : (data?.code ?? '…');
}

export function RoomSelect(props: NativeSelectProps): ReactNode {
  const t = useTranslations('rooms');
  const { data: rooms = [] } = useWholeList<Room>('/rooms');
  const options = byCode(rooms).map(({ id, code }) => ({ value: id, label: code }));
  const isListed = rooms.some(({ id }) => id === props.value);
  const unlisted = props.value && !isListed ? [{ value: String(props.value), label: '…' }] : [];
  const none = { value: '', label: t(props.required === false ? 'all' : 'choose') };
  return (
    <NativeSelect label={t('room')} required data={[none, ...unlisted, ...options]} {...props} />
  );
}
