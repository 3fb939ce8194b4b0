import { Alert, Button, Group, Stack } from '@mantine/core';
import { sumBy } from 'es-toolkit';
import { DoorOpen, MonitorPlay, SearchX, WifiOff } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { FirstRun } from '../first-run/first-run.js';
import { ZoneQuestion } from '../rooms/campus-zone.js';
import { useIsAdmin, useSession } from '../session/session.js';
import { useAddressState, withQuery } from '../ui/address-state.js';
import { matches, SearchField } from '../ui/fields.js';
import { Figures, Hint, PageHeader, Section, Tiles } from '../ui/layout.js';
import { Empty, Loading } from '../ui/states.js';
import { BuildingSelect, isIn } from './building-select.js';
import classes from './room-tile.module.css';
import { seatsFree, stateOf, useLiveRooms, type LiveRoom } from './use-live-rooms.js';

function Totals({ rooms }: { rooms: LiveRoom[] }): ReactNode {
  const t = useTranslations('live');
  const format = useFormatter();
  return (
    <Figures
      figures={[
        [t('peopleInside'), format.number(sumBy(rooms, (room) => room.occupancy))],
        [t('seatsFree'), format.number(sumBy(rooms, seatsFree))],
        [t('roomsFull'), format.number(rooms.filter((room) => stateOf(room) === 'full').length)],
      ]}
    />
  );
}

/** Memoised: of 500 rooms, a change touches a few. */
const RoomTile = memo(function RoomTile(props: { room: LiveRoom; isLink: boolean }): ReactNode {
  const { room, isLink } = props;
  const t = useTranslations('live');
  const format = useFormatter();
  const state = stateOf(room);
  const content = (
    <>
      <b>{room.code}</b>{' '}
      <span className={classes.count}>
        <strong>{format.number(room.occupancy)}</strong> / {format.number(room.capacity)}
      </span>{' '}
      <span className={classes.bar}>
        <span style={{ width: `${Math.min(100, (100 * room.occupancy) / room.capacity)}%` }} />
      </span>
      <span className={classes.state}>
        {state === 'open' || state === 'nearly-full'
          ? t('free', { count: seatsFree(room) })
          : t(state)}
      </span>
    </>
  );
  const look = { className: classes.tile, 'data-state': state };
  return isLink ? (
    <Link to={`/rooms/${room.roomId}`} {...look}>
      {content}
    </Link>
  ) : (
    <div {...look}>{content}</div>
  );
});

function Buildings({ rooms }: { rooms: LiveRoom[] }): ReactNode {
  const t = useTranslations('live');
  const mayOpenRooms = useSession()?.me.role !== 'viewer';
  const buildings = [...new Set(rooms.map((room) => room.building))];
  return (
    <Stack gap="lg">
      {buildings.map((building) => {
        const own = rooms.filter((room) => room.building === building);
        const inside = <Hint>{t('inside', { count: sumBy(own, (room) => room.occupancy) })}</Hint>;
        const unnamed = t(buildings.length > 1 ? 'otherRooms' : 'rooms');
        return (
          <Section key={building ?? ''} title={building ?? unnamed} action={inside}>
            <Tiles min="clamp(10rem, 15vw, 14rem)">
              {own.map((room) => (
                <RoomTile key={room.roomId} room={room} isLink={mayOpenRooms} />
              ))}
            </Tiles>
          </Section>
        );
      })}
    </Stack>
  );
}

export default function LivePage(): ReactNode {
  const t = useTranslations('live');
  const isAdmin = useIsAdmin();
  const none = useSession()?.me.buildings ? 'noOwnRooms' : 'noRooms';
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
          <Empty icon={DoorOpen} title={t(none)} description={t(`${none}Hint`)} />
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
