import { Alert, Button, Group, Stack } from '@mantine/core';
import { DoorOpen, MonitorPlay, SearchX, WifiOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { FirstRun } from '../first-run/first-run.js';
import { ZoneQuestion } from '../rooms/campus-zone.js';
import { useIsAdmin } from '../session/session.js';
import { useAddressState, withQuery } from '../ui/address-state.js';
import { PageHeader } from '../ui/page-header.js';
import { matches, SearchField } from '../ui/search-field.js';
import { Empty, Loading } from '../ui/states.js';
import { BuildingSelect, isIn } from './building-select.js';
import { Buildings, Totals } from './campus.js';
import { useLiveRooms } from './use-live-rooms.js';

export default function LivePage(): ReactNode {
  const t = useTranslations('live');
  const isAdmin = useIsAdmin();
  const { rooms, isLost } = useLiveRooms();
  const [building, setBuilding] = useAddressState('building');
  const [search, setSearch] = useState('');
  const shown = (rooms ?? []).filter(
    (room) => isIn(building, room) && matches(search, room.code, room.building),
  );
  return (
    <>
      <PageHeader title={t('title')} description={t('description')}>
        <Button
          component={Link}
          to={withQuery('/sign', { building })}
          variant="default"
          leftSection={<MonitorPlay size={16} />}
        >
          {t('openSign')}
        </Button>
      </PageHeader>
      <Stack gap="lg">
        {isLost && (
          <Alert color="yellow" icon={<WifiOff size={20} />}>
            {t(rooms ? 'reconnecting' : 'unreachable')}
          </Alert>
        )}
        {isAdmin && <ZoneQuestion />}
        {!rooms && !isLost && <Loading />}
        {rooms && isAdmin && <FirstRun isAnyoneInside={rooms.some((it) => it.occupancy > 0)} />}
        {rooms?.length === 0 && !isAdmin && (
          <Empty icon={DoorOpen} title={t('noRooms')} description={t('noRoomsHint')} />
        )}
        {Boolean(rooms?.length) && (
          <>
            <Totals rooms={shown} />
            <Group gap="xs" wrap="nowrap">
              <SearchField label={t('search')} value={search} onChange={setSearch} />
              <BuildingSelect rooms={rooms} value={building} onChange={setBuilding} miw={150} />
            </Group>
            <Buildings rooms={shown} />
            {shown.length === 0 && <Empty icon={SearchX} title={t('noMatch')} />}
          </>
        )}
      </Stack>
    </>
  );
}
