import { roomTypeValues } from '@catraca/api-client';
import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useFullList } from '../api/queries.js';
import { BuildingSelect, isIn } from '../live/building-select.js';
import { byCode } from '../rooms/names.js';
import { DateField } from '../ui/fields.js';
import classes from './reports.module.css';
import { daysIn, lastDays, type Scope } from './scope.js';

const PRESET_DAYS = [7, 30, 90, 365];

interface Props {
  scope: Scope;
  change: (changes: Partial<Scope>) => void;
}

export function Filters({ scope, change }: Props): ReactNode {
  const t = useTranslations('reports');
  const typeName = useTranslations('rooms');
  const rooms = useFullList('/rooms').data ?? [];
  const choices = byCode(rooms)
    .filter((it) => isIn(scope.building, it))
    .filter((it) => it.type === (scope.type || it.type))
    .map(({ id, code }) => ({ value: id, label: code }));
  const preset = scope.to === lastDays(1).to && PRESET_DAYS.find((it) => it === daysIn(scope));
  const all = { value: '', label: t('all') };

  return (
    <div className={classes.filters}>
      <NativeSelect
        label={t('period')}
        value={String(preset || '')}
        onChange={({ target }) => change(lastDays(Number(target.value)))}
        data={[
          ...PRESET_DAYS.map((days) => ({ value: String(days), label: t('lastDays', { days }) })),
          { value: '', label: t('otherDates'), disabled: true },
        ]}
      />
      <DateField label={t('from')} date={scope.from} choose={(from) => change({ from })} />
      <DateField label={t('to')} date={scope.to} choose={(to) => change({ to })} />
      <BuildingSelect
        label={t('building')}
        rooms={rooms}
        value={scope.building}
        onChange={(building) => change({ building, roomId: '' })}
      />
      <NativeSelect
        label={t('type')}
        value={scope.type}
        onChange={({ target }) => change({ type: target.value, roomId: '' })}
        data={[all, ...roomTypeValues.map((value) => ({ value, label: typeName(value) }))]}
      />
      <NativeSelect
        label={t('room')}
        value={scope.roomId}
        onChange={({ target }) => change({ roomId: target.value })}
        data={[all, ...choices]}
      />
    </div>
  );
}
