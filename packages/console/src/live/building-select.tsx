import { NativeSelect, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { naturally } from '../ui/search-field.js';

type Placed = { building: string | null };

export const buildingsOf = (rooms: Placed[]): string[] =>
  [...new Set(rooms.flatMap((room) => room.building || []))].sort(naturally.compare);

interface Props extends Omit<NativeSelectProps, 'onChange'> {
  rooms: Placed[] | undefined;
  value: string;
  onChange: (building: string) => void;
}

/** The empty value is the whole campus. */
export function BuildingSelect({ rooms = [], value, onChange, ...select }: Props): ReactNode {
  const t = useTranslations('live');
  const buildings = buildingsOf([...rooms, { building: value }]);
  return (
    <NativeSelect
      aria-label={t('building')}
      maw="100%"
      data={[{ value: '', label: t('allBuildings') }, ...buildings]}
      value={value}
      onChange={(event) => onChange(event.target.value)}
      {...select}
    />
  );
}
