import type { Meeting } from '@catraca/api-client';
import { Anchor, Button } from '@mantine/core';
import { CalendarDays, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { useFullList } from '../api/queries.js';
import { DEVICE_TIME_ZONE } from '../i18n/translations.js';
import { useSession } from '../session/session.js';
import { DataTable, type Column } from '../ui/data-table.js';
import { DialogButton } from '../ui/dialog.js';
import { Section } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import { MeetingDialog, NewMeetingForm, useMayChangeMeetings } from './meeting-forms.js';
import { draftOf, type PlaceDraft } from './place-fields.js';
import { Hours, MeetingNotes, Rooms } from './wording.js';

const BLANK: PlaceDraft = { zone: DEVICE_TIME_ZONE, date: '', starts: '', ends: '', roomIds: [''] };

export function ClassMeetings({ code }: { code: string }): ReactNode {
  const t = useTranslations('timetable');
  const fields = useTranslations('timetableFields');
  const common = useTranslations('common');
  const format = useFormatter();
  const mayChange = useMayChangeMeetings();
  const seesRolls = useSession()?.me.role !== 'viewer';
  const meetings = useFullList('/meetings', { query: { class: code } });
  const [editedId, setEditedId] = useState<string>();
  const edited = meetings.data?.find((it) => it.id === editedId);
  const latest = meetings.data?.at(-1);

  const dayOf = ({ startsAt, timeZone }: Meeting): string =>
    format.dateTime(new Date(startsAt), {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      year: 'numeric',
      timeZone,
    });
  const columns: Column<Meeting>[] = [
    {
      title: fields('date'),
      cell: (it) =>
        seesRolls && !it.cancelled ? (
          <Anchor component={Link} to={`/meetings/${it.id}`}>
            {dayOf(it)}
          </Anchor>
        ) : (
          dayOf(it)
        ),
    },
    { title: fields('schedule'), cell: (it) => <Hours meeting={it} /> },
    { title: fields('room'), cell: (it) => <Rooms meeting={it} /> },
    { title: t('notes'), cell: (it) => <MeetingNotes meeting={it} /> },
  ];
  const actions: Column<Meeting> = {
    title: common('actions'),
    isActions: true,
    cell: ({ id }) => (
      <Button variant="subtle" size="compact-sm" onClick={() => setEditedId(id)}>
        {t('change')}
      </Button>
    ),
  };
  const add = (
    <DialogButton
      label={t('addMeeting')}
      wide
      size="xs"
      variant="default"
      leftSection={<Plus size={14} />}
    >
      {(close) => (
        <NewMeetingForm
          code={code}
          start={latest ? { ...draftOf(latest), date: '' } : BLANK}
          close={close}
        />
      )}
    </DialogButton>
  );
  return (
    <Section title={t('meetings')} action={mayChange && add}>
      <Loaded query={meetings} empty={<Empty icon={CalendarDays} title={t('noMeetings')} />}>
        {(all) => <DataTable rows={all} columns={mayChange ? [...columns, actions] : columns} />}
      </Loaded>
      {edited && <MeetingDialog meeting={edited} close={() => setEditedId(undefined)} />}
    </Section>
  );
}
