import type { Room, Visit } from '@catraca/api-client';
import { Button, Group } from '@mantine/core';
import { Armchair, History, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { PairButton } from '../access/grant-form.js';
import { api } from '../api/client.js';
import { refreshAll, useAction, useGet, usePagedList } from '../api/queries.js';
import { useIsAdmin } from '../session/session.js';
import { StudentLink } from '../students/names.js';
import { PagedTable } from '../ui/data-table.js';
import { ConfirmButton, DialogButton } from '../ui/dialog.js';
import { Facts, PageHeader, Section, WithAside } from '../ui/layout.js';
import { Empty, ErrorNote, Loaded } from '../ui/states.js';
import { DeskForm } from './desk-form.js';
import { useHoursText } from './opening-hours.js';
import { RoomForm } from './room-form.js';

const ROOM_POLL_MS = 5000;

function Occupants({ room }: { room: Room }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const occupants = usePagedList('/rooms/{id}/occupants', {
    path: { id: room.id },
    query: { limit: 25 },
    refetchInterval: ROOM_POLL_MS,
  });
  // The room is sent too, so that an outdated row cannot end a visit in another room.
  const checkOut = useAction(({ studentId }: Visit) =>
    api.post('/checkin/checkout', { body: { studentId: studentId ?? '', roomId: room.id } }),
  );

  const checkOutButton = (visit: Visit): ReactNode => (
    <Button
      variant="subtle"
      size="compact-sm"
      loading={checkOut.isPending && checkOut.variables === visit}
      onClick={() => checkOut.mutate(visit, { onError: refreshAll })}
    >
      {t('rooms.checkOut')}
    </Button>
  );
  return (
    <>
      <ErrorNote error={checkOut.error} />
      <PagedTable
        query={occupants}
        empty={<Empty icon={Armchair} title={t('rooms.empty')} />}
        columns={[
          { title: t('roles.student'), cell: (it) => <StudentLink id={it.studentId} /> },
          {
            title: t('rooms.since'),
            cell: (it) =>
              format.dateTime(new Date(it.checkedInAt), 'time', { timeZone: room.timeZone }),
          },
          { title: t('common.actions'), isActions: true, cell: checkOutButton },
        ]}
      />
    </>
  );
}

function Details({ room }: { room: Room }): ReactNode {
  const t = useTranslations('rooms');
  const common = useTranslations('common');
  const hoursText = useHoursText();
  const navigate = useNavigate();
  const isAdmin = useIsAdmin();
  async function remove(): Promise<void> {
    await api.delete('/rooms/{id}', { path: { id: room.id } });
    await navigate('/rooms');
  }
  return (
    <Section title={t('details')}>
      <Facts
        facts={[
          [t('building'), room.building],
          [t('type'), t(room.type)],
          [t('openingHours'), room.closed ? t('closed') : hoursText(room.openingHours)],
          [t('timeZone'), room.timeZone],
          [t('seatHoldMinutes'), room.seatHoldMinutes ?? t('untilTheEnd')],
          [t('typicalStayMinutes'), room.typicalStayMinutes],
          [t('classAccess'), t(room.classAccess)],
          [t('doorCodeRequired'), common(room.doorCodeRequired ? 'yes' : 'no')],
        ]}
      />
      {isAdmin && (
        <Group justify="flex-end">
          <ConfirmButton label={t('delete')} consequence={t('deleteConsequence')} act={remove} />
        </Group>
      )}
    </Section>
  );
}

function EmptyButton({ room }: { room: Room }): ReactNode {
  const t = useTranslations('rooms');
  return (
    <ConfirmButton
      label={t('emptyRoom')}
      consequence={t('emptyConsequence')}
      size="compact-sm"
      act={() => api.post('/rooms/{id}/empty', { path: { id: room.id } })}
    />
  );
}

export default function RoomPage(): ReactNode {
  const t = useTranslations('rooms');
  const common = useTranslations('common');
  const isAdmin = useIsAdmin();
  const { id = '' } = useParams();
  const query = useGet('/rooms/{id}', { path: { id }, refetchInterval: ROOM_POLL_MS });
  return (
    <Loaded query={query}>
      {(room) => (
        <div key={room.id}>
          <PageHeader
            title={room.code}
            description={t('occupancy', { count: room.occupancy, capacity: room.capacity })}
            back={{ to: '/rooms', label: t('title') }}
          >
            <Button
              component={Link}
              to={`/visits?roomId=${room.id}`}
              variant="default"
              leftSection={<History size={16} />}
            >
              {t('pastVisits')}
            </Button>
            {isAdmin && (
              <>
                <PairButton room={room} />
                <DialogButton
                  label={common('edit')}
                  title={t('edit')}
                  wide
                  leftSection={<Pencil size={16} />}
                >
                  {(close) => <RoomForm room={room} close={close} />}
                </DialogButton>
              </>
            )}
          </PageHeader>
          <WithAside aside={<Details room={room} />}>
            <Section
              title={t('insideNow')}
              action={room.occupancy > 0 && <EmptyButton room={room} />}
            >
              <DeskForm roomId={room.id} />
              <Occupants room={room} />
            </Section>
          </WithAside>
        </div>
      )}
    </Loaded>
  );
}
