import { Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { Visit } from '../api/resources.js';
import { EditorForm } from '../forms/editor-form.js';
import { useEditor } from '../forms/use-editor.js';
import { DEVICE_TIME_ZONE } from '../i18n/translations.js';
import { RoomCode, RoomSelect } from '../rooms/names.js';

type Values = Record<'roomId' | 'checkedInAt' | 'checkedOutAt' | 'reason', string>;

/** As a datetime-local field holds it. A time that is not edited is not sent, and keeps its seconds. */
function onDeviceClock(iso: string | null | undefined): string {
  if (!iso) return '';
  const time = new Date(iso);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

const toValues = (visit?: Visit): Values => ({
  roomId: visit?.roomId ?? '',
  checkedInAt: onDeviceClock(visit?.checkedInAt),
  checkedOutAt: onDeviceClock(visit?.checkedOutAt),
  reason: '',
});

interface Props {
  studentId: string;
  visit?: Visit;
  close: () => void;
}

export function VisitForm({ studentId, visit, close }: Props): ReactNode {
  const t = useTranslations('visits');
  const format = useFormatter();
  const editor = useEditor({
    path: '/visits',
    resource: visit,
    toValues,
    toBody: (values) => ({
      ...values,
      studentId,
      checkedInAt: new Date(values.checkedInAt).toISOString(),
      checkedOutAt: values.checkedOutAt ? new Date(values.checkedOutAt).toISOString() : null,
    }),
    onSaved: close,
  });
  const field = (name: keyof Values): object => ({
    label: t(name),
    ...editor.form.getInputProps(name),
  });
  const moment = (text: string): string => (text ? format.dateTime(new Date(text), 'moment') : '—');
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
      <RoomSelect {...field('roomId')} data-autofocus />
      <TextInput {...field('checkedInAt')} type="datetime-local" required />
      <TextInput {...field('checkedOutAt')} type="datetime-local" description={t('openEndHint')} />
      <TextInput {...field('reason')} required maxLength={500} description={t('reasonHint')} />
      <Text size="xs" c="dimmed">
        {t('zoneHint', { zone: DEVICE_TIME_ZONE })}
      </Text>
    </EditorForm>
  );
}
