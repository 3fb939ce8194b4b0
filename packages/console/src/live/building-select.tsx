import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import { groupBy, maxBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useSession } from '../session/session.js';
import { naturally } from '../ui/fields.js';

type Placed = { building: string | null };

/** Case, accents and spacing do not make another building. The server has the same rule. */
const keyOf = (building: string): string =>
  building
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/\s+/g, ' ');

/** Every room is in the empty building, which is the whole campus. */
export const isIn = (building: string, room: Placed): boolean =>
  !building || keyOf(room.building ?? '') === keyOf(building);

/** Each as most of its rooms spell it, or else as the first does. */
export function buildingsOf(rooms: Placed[]): string[] {
  // The prefix keeps a name such as "constructor" from meaning something to an object.
  const spellings = Object.values(
    groupBy(
      rooms.flatMap((it) => it.building || []),
      (it) => `:${keyOf(it)}`,
    ),
  );
  return spellings
    .flatMap(
      (all) => maxBy([...new Set(all)], (one) => all.filter((it) => it === one).length) ?? [],
    )
    .sort(naturally.compare);
}

interface Props extends Omit<NativeSelectProps, 'onChange'> {
  rooms: Placed[] | undefined;
  value: string;
  onChange: (building: string) => void;
}

/** The empty value is the whole campus, or all of it that the reader works in. */
export function BuildingSelect({ rooms = [], value, onChange, ...select }: Props): ReactNode {
  const t = useTranslations('live');
  const all = t(useSession()?.me.buildings ? 'ownBuildings' : 'allBuildings');
  const buildings = buildingsOf([...rooms, { building: value }]);
  return (
    <NativeSelect
      aria-label={t('building')}
      maw="100%"
      data={[{ value: '', label: all }, ...buildings]}
      value={buildings.find((building) => value && isIn(value, { building })) ?? ''}
      onChange={(event) => onChange(event.target.value)}
      {...select}
    />
  );
}
