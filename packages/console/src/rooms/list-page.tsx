import type { Room } from '@catraca/api-client';
import { Anchor, Badge, Button, Stack } from '@mantine/core';
import { DoorOpen, Plus, SearchX } from 'lucide-react';
import { useDeferredValue, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { useFullList } from '../api/queries.js';
import { useIsAdmin } from '../session/session.js';
import { DataTable } from '../ui/data-table.js';
import { DialogButton } from '../ui/dialog.js';
import { ExportButtons } from '../ui/download-button.js';
import { matches, SearchField } from '../ui/fields.js';
import { PageHeader } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import { ZoneButton } from './campus-zone.js';
import { byCode } from './names.js';
import { useHoursText } from './opening-hours.js';
import { RoomForm } from './room-form.js';

const ROWS_AT_A_TIME = 100;

function RoomTable({ rooms }: { rooms: Room[] }): ReactNode {
  const t = useTranslations('rooms');
  const common = useTranslations('common');
  const hoursText = useHoursText();
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  if (rooms.length === 0) return <Empty icon={SearchX} title={t('noMatch')} />;
  return (
    <>
      <DataTable
        rows={byCode(rooms).slice(0, limit)}
        columns={[
          {
            title: t('code'),
            cell: (room) => (
              <>
                <Anchor component={Link} to={room.id}>
                  {room.code}
                </Anchor>{' '}
                {room.closed && <Badge color="gray">{t('closed')}</Badge>}
              </>
            ),
          },
          { title: t('building'), cell: (room) => room.building },
          { title: t('type'), cell: (room) => t(room.type) },
          { title: t('capacity'), cell: (room) => room.capacity },
          {
            title: t('openingHours'),
            cell: (room) => hoursText(room.openingHours).replaceAll('\n', '; '),
          },
        ]}
      />
      {rooms.length > limit && (
        <Button variant="default" mx="auto" onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>
          {common('more')}
        </Button>
      )}
    </>
  );
}

export default function RoomsPage(): ReactNode {
  const t = useTranslations('rooms');
  const isAdmin = useIsAdmin();
  const rooms = useFullList('/rooms');
  const [search, setSearch] = useState('');
  const words = useDeferredValue(search);
  return (
    <>
      <PageHeader
        title={t('title')}
        description={rooms.data && t('count', { count: rooms.data.length })}
      >
        <ExportButtons route="/rooms/export" name="rooms" />
        {isAdmin && <ZoneButton />}
        {isAdmin && (
          <DialogButton label={t('new')} wide leftSection={<Plus size={16} />}>
            {(close) => <RoomForm close={close} />}
          </DialogButton>
        )}
      </PageHeader>
      <Loaded
        query={rooms}
        empty={<Empty icon={DoorOpen} title={t('none')} description={t('noneHint')} />}
      >
        {(all) => (
          <Stack>
            <SearchField label={t('search')} value={search} onChange={setSearch} />
            <RoomTable
              rooms={all.filter((it) => matches(words, it.code, it.building, t(it.type)))}
            />
          </Stack>
        )}
      </Loaded>
    </>
  );
}
