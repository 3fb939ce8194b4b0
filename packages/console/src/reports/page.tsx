import { isRefusal, roomTypeValues, type Usage } from '@catraca/api-client';
import { Alert, NativeSelect, Stack } from '@mantine/core';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useFullList, useGet } from '../api/queries.js';
import { BuildingSelect, isIn } from '../live/building-select.js';
import { byCode } from '../rooms/names.js';
import { DateField } from '../ui/fields.js';
import { Figures, Hint, PageHeader } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import { useEstimateText, useFigureText } from './figures.js';
import { Heatmap } from './heatmap.js';
import { Ranking } from './ranking.js';
import classes from './reports.module.css';
import { daysIn, lastDays, REFRESHING, useScope, type Scope } from './scope.js';
import { Timeline } from './timeline.js';

const MOST_DAYS = 3660;

const PRESET_DAYS = [7, 30, 90, 365];

interface Props {
  scope: Scope;
  change: (changes: Partial<Scope>) => void;
}

function Filters({ scope, change }: Props): ReactNode {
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

const SHOWN = [
  'visits',
  'students',
  'averageDwellMinutes',
  'peak',
  'seatHours',
  'utilisation',
  'refusals',
] as const;

function Totals({ total }: { total: Usage }): ReactNode {
  const t = useTranslations('reports');
  const textOf = useFigureText();
  const estimateOf = useEstimateText();
  return (
    <>
      <Figures
        figures={SHOWN.map((name) => [t(name), textOf(name, total[name]), estimateOf(name, total)])}
      />
      {total.estimatedSeatHours > 0 && <Hint>{t('estimateHint')}</Hint>}
    </>
  );
}

function Reports({ scope }: { scope: Scope }): ReactNode {
  const t = useTranslations('reports');
  const summary = useGet('/analytics/utilisation', {
    query: { ...scope, limit: 1 },
    ...REFRESHING,
  });
  const empty = <Empty icon={ChartColumn} title={t('empty')} description={t('emptyHint')} />;
  if (isRefusal(summary.error, 'room_not_found')) return empty;
  return (
    <Loaded query={summary}>
      {({ total }) =>
        total.visits + total.seatHours + total.refusals === 0 ? (
          empty
        ) : (
          <>
            <Totals total={total} />
            <Timeline scope={scope} />
            <Heatmap scope={scope} />
            <Ranking scope={scope} />
          </>
        )
      }
    </Loaded>
  );
}

export default function ReportsPage(): ReactNode {
  const t = useTranslations('reports');
  const [scope, change] = useScope();
  const days = daysIn(scope);
  return (
    <>
      <PageHeader title={t('title')} description={t('description')} />
      <Stack>
        <Filters scope={scope} change={change} />
        {days >= 1 && days <= MOST_DAYS ? (
          <Reports scope={scope} />
        ) : (
          <Alert color="yellow">{t('badRange')}</Alert>
        )}
      </Stack>
    </>
  );
}
