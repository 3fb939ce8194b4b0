import type { Room, Visit } from '@catraca/api-client';
import { Text, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { DateTime } from 'luxon';
import { useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { refreshAll, useAction, useFullList } from '../api/queries.js';
import { EditorForm, useEditor } from '../forms/editor.js';
import { Form } from '../forms/form.js';
import { DEVICE_TIME_ZONE } from '../i18n/translations.js';
import { RoomCode, RoomSelect } from '../rooms/names.js';
import { DialogButton } from '../ui/dialog.js';
import { Hint, Section } from '../ui/layout.js';
import { Loaded } from '../ui/states.js';
import { VisitTable, VisitTimes } from './visit-table.js';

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

function VisitForm(props: Props): ReactNode {
  const query = useFullList('/rooms');
  return <Loaded query={query}>{(rooms) => <Fields {...props} rooms={rooms} />}</Loaded>;
}

function VoidForm({ visit, close }: { visit: Visit; close: () => void }): ReactNode {
  const t = useTranslations('visits');
  const [reason, setReason] = useState('');
  const { id, version } = visit;
  const voiding = useAction(() =>
    api.post('/visits/{id}/void', { path: { id }, body: { reason }, version }),
  );
  return (
    <Form
      submitLabel={t('void')}
      // If the visit has changed, the dialog shows it as it is now before the next try.
      onSubmit={() => voiding.mutate(undefined, { onSuccess: close, onError: refreshAll })}
      onCancel={close}
      sending={voiding}
    >
      <Text fw={600}>
        <RoomCode id={visit.roomId} />, <VisitTimes visit={visit} />
      </Text>
      <TextInput
        label={t('reason')}
        description={t('voidHint')}
        required
        maxLength={500}
        data-autofocus
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
    </Form>
  );
}

export function CorrectableVisits({ studentId }: { studentId: string }): ReactNode {
  const t = useTranslations('visits');
  const common = useTranslations('common');
  const small = { variant: 'subtle', size: 'compact-sm' } as const;
  const actions = (visit: Visit): ReactNode => (
    <>
      <DialogButton label={t('correct')} title={t('correctTitle')} {...small}>
        {(close) => <VisitForm studentId={studentId} visit={visit} close={close} />}
      </DialogButton>
      <DialogButton label={t('void')} title={t('voidTitle')} color="red" {...small}>
        {(close) => <VoidForm visit={visit} close={close} />}
      </DialogButton>
    </>
  );
  const add = (
    <DialogButton label={t('add')} variant="default" size="xs" leftSection={<Plus size={14} />}>
      {(close) => <VisitForm studentId={studentId} close={close} />}
    </DialogButton>
  );
  return (
    <Section title={t('title')} action={add}>
      <VisitTable
        studentId={studentId}
        more={[{ title: common('actions'), isActions: true, cell: actions }]}
      />
    </Section>
  );
}
