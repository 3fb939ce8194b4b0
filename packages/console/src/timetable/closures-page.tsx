import type { AddedClosure, Closure } from '@catraca/api-client';
import { Alert, Checkbox, Stack } from '@mantine/core';
import { CalendarOff, Check, Plus } from 'lucide-react';
import { DateTime } from 'luxon';
import { useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { usePagedList } from '../api/queries.js';
import { useIsAdmin } from '../session/session.js';
import { PagedTable, type Column } from '../ui/data-table.js';
import { ConfirmButton, DialogButton } from '../ui/dialog.js';
import { PageHeader } from '../ui/layout.js';
import { Empty } from '../ui/states.js';
import { ClosureForm } from './closure-form.js';
import { TimetableWording } from './wording.js';

export default function ClosuresPage(): ReactNode {
  const t = useTranslations('timetable');
  const fields = useTranslations('timetableFields');
  const common = useTranslations('common');
  const format = useFormatter();
  const isAdmin = useIsAdmin();
  const [showsPast, setShowsPast] = useState(false);
  const [added, setAdded] = useState<AddedClosure>();
  const yesterday = DateTime.now().minus({ days: 1 }).toISODate();
  const closures = usePagedList('/closures', {
    query: { from: showsPast ? undefined : yesterday },
  });

  function announce(closure: AddedClosure): void {
    setAdded(closure);
    if (closure.to < yesterday) setShowsPast(true);
  }
  const columns: Column<Closure>[] = [
    { title: fields('reason'), cell: (it) => it.reason },
    {
      title: fields('days'),
      cell: ({ from, to }) =>
        format.dateTimeRange(new Date(from), new Date(to), 'date', { timeZone: 'UTC' }),
    },
    {
      title: t('where'),
      cell: (it) => (it.roomId ? (it.room ?? t('deletedRoom')) : (it.building ?? t('campus'))),
    },
  ];
  const actions: Column<Closure> = {
    title: common('actions'),
    isActions: true,
    cell: ({ id }) => (
      <ConfirmButton
        size="compact-sm"
        label={common('delete')}
        consequence={t('deleteClosureConsequence')}
        act={() => api.delete('/closures/{id}', { path: { id } }).then(() => setAdded(undefined))}
      />
    ),
  };
  return (
    <TimetableWording>
      <PageHeader
        title={t('closures')}
        description={t('closuresHint')}
        back={{ to: '/timetable', label: t('title') }}
      >
        {isAdmin && (
          <DialogButton label={t('newClosure')} leftSection={<Plus size={16} />}>
            {(close) => <ClosureForm added={announce} close={close} />}
          </DialogButton>
        )}
      </PageHeader>
      <Stack>
        {added && (
          <Alert icon={<Check size={20} />}>
            {t('closureAdded', { count: added.cancelledMeetings })}
          </Alert>
        )}
        <Checkbox
          label={t('showPast')}
          checked={showsPast}
          onChange={({ target }) => setShowsPast(target.checked)}
        />
        <PagedTable
          query={closures}
          empty={<Empty icon={CalendarOff} title={t('noClosures')} />}
          columns={isAdmin ? [...columns, actions] : columns}
        />
      </Stack>
    </TimetableWording>
  );
}
