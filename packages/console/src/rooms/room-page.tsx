import type { Room } from '@catraca/api-client';
import { Button, Group } from '@mantine/core';
import { History, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { PairButton } from '../access/pair-button.js';
import { api } from '../api/client.js';
import { useGet } from '../api/queries.js';
import { useIsAdmin } from '../session/session.js';
import { ConfirmButton, DialogButton } from '../ui/dialog.js';
import { PageHeader } from '../ui/page-header.js';
import { Facts, Section, WithAside } from '../ui/section.js';
import { Loaded } from '../ui/states.js';
import { DeskForm } from './desk-form.js';
import { Occupants, ROOM_POLL_MS } from './occupants.js';
import { useHoursText } from './opening-hours.js';
import { RoomForm } from './room-form.js';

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
