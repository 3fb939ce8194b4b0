import type { Room, Visit } from '@catraca/api-client';
import { TextInput } from '@mantine/core';
import { DateTime } from 'luxon';
import { useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useFullList } from '../api/queries.js';
import { EditorForm } from '../forms/editor-form.js';
import { useEditor } from '../forms/use-editor.js';
import { DEVICE_TIME_ZONE } from '../i18n/translations.js';
import { RoomCode, RoomSelect } from '../rooms/names.js';
import { Hint } from '../ui/layout.js';
import { Loaded } from '../ui/states.js';

type Values = Record<'roomId' | 'checkedInAt' | 'checkedOutAt' | 'reason', string>;

interface Props {
  studentId: string;
  visit?: Visit;
  close: () => void;
}

function Fields({ studentId, visit, close, rooms }: Props & { rooms: Room[] }): ReactNode {
  const t = useTranslations('visits');
  const format = useFormatter();
  const [ownRoomId] = useState(visit?.roomId);
  // A visit that is moved to another room keeps its times, so they stay on the first room's clock.
  const zoneOf = (chosenId: string): string =>
    rooms.find(({ id }) => id === (ownRoomId ?? chosenId))?.timeZone ?? DEVICE_TIME_ZONE;
  // As a datetime-local field holds it. A time that is not edited is not sent, and keeps its seconds.
  const typed = (iso?: string | null): string =>
    iso ? DateTime.fromISO(iso, { zone: zoneOf('') }).toFormat("yyyy-MM-dd'T'HH:mm") : '';
  const isoOf = (text: string, roomId: string): string =>
    DateTime.fromISO(text, { zone: zoneOf(roomId) })
      .toJSDate()
      .toISOString();
  const editor = useEditor({
    collection: '/visits',
    resource: visit,
    toValues: (it): Values => ({
      roomId: it?.roomId ?? '',
      checkedInAt: typed(it?.checkedInAt),
      checkedOutAt: typed(it?.checkedOutAt),
      reason: '',
    }),
    toBody: (values) => ({
      ...values,
      studentId,
      checkedInAt: isoOf(values.checkedInAt, values.roomId),
      checkedOutAt: values.checkedOutAt ? isoOf(values.checkedOutAt, values.roomId) : null,
    }),
    onSaved: close,
  });
  const { roomId } = editor.form.values;
  const field = (name: keyof Values): object => ({
    label: t(name),
    ...editor.form.getInputProps(name),
  });
  const moment = (text: string): string =>
    text ? format.dateTime(new Date(`${text}Z`), 'moment', { timeZone: 'UTC' }) : '—';
  return (
    <EditorForm
      editor={editor}
      labelOf={(name) => t(name)}
      describe={(it) => ({
        roomId: <RoomCode id={it.roomId} />,
        checkedInAt: moment(it.checkedInAt),
        checkedOutAt: moment(it.checkedOutAt),
      })}
      onCancel={close}
    >
      <RoomSelect {...field('roomId')} data-autofocus autoFocus />
      <TextInput {...field('checkedInAt')} type="datetime-local" required />
      <TextInput {...field('checkedOutAt')} type="datetime-local" description={t('openEndHint')} />
      <TextInput {...field('reason')} required maxLength={500} description={t('reasonHint')} />
      <Hint>{roomId && t('zoneHint', { zone: zoneOf(roomId) })}</Hint>
    </EditorForm>
  );
}

export function VisitForm(props: Props): ReactNode {
  const query = useFullList('/rooms');
  return <Loaded query={query}>{(rooms) => <Fields {...props} rooms={rooms} />}</Loaded>;
}
