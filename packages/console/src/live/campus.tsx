import { Stack } from '@mantine/core';
import { sumBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useSession } from '../session/session.js';
import { Figures, Hint, Section } from '../ui/section.js';
import { Tiles } from '../ui/tiles.js';
import type { LiveRoom } from './follow-rooms.js';
import { RoomTile } from './room-tile.js';
import { seatsFree, stateOf } from './use-live-rooms.js';

export function Totals({ rooms }: { rooms: LiveRoom[] }): ReactNode {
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

export function Buildings({ rooms }: { rooms: LiveRoom[] }): ReactNode {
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
