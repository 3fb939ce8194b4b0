import { isRefusal, type Usage } from '@catraca/api-client';
import { Alert, Stack } from '@mantine/core';
import { ChartColumn } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { Figures, Hint, PageHeader } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import { useEstimateText, useFigureText } from './figures.js';
import { Filters } from './filters.js';
import { Heatmap } from './heatmap.js';
import { Ranking } from './ranking.js';
import { daysIn, REFRESHING, useScope, type Scope } from './scope.js';
import { Timeline } from './timeline.js';

const MOST_DAYS = 3660;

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
