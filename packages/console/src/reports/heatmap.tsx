import type { Item } from '@catraca/api-client';
import { Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { sumBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { WEEKDAYS } from '../rooms/merge-hours.js';
import { ExportButtons } from '../ui/download-button.js';
import { Panel } from '../ui/layout.js';
import { Loaded } from '../ui/states.js';
import classes from './reports.module.css';
import { REFRESHING, type Scope } from './scope.js';

const SHADES = 5;
const MOSTLY = 0.5;
const WORKING_DAY = [8, 18];

type Cell = Item<'/analytics/heatmap'>;

interface Heading {
  label: string;
  holds: (cell: Cell) => boolean;
}

function estimatedShare(cells: Cell[]): number {
  const estimated = sumBy(cells, (it) => it.estimatedSeatHours);
  return estimated && estimated / sumBy(cells, (it) => it.seatHours);
}

/** A real table, so that a screen reader gets the numbers and colour is never the only sign. */
function Grid({ cells }: { cells: Cell[] }): ReactNode {
  const t = useTranslations('reports');
  const format = useFormatter();
  const isWide = useMediaQuery('(width >= 75em)', false, { getInitialValueInEffect: false });
  const most = Math.max(...cells.map(({ averagePeople }) => averagePeople ?? 0));
  const used = [...WORKING_DAY, ...cells.filter((it) => it.averagePeople).map(({ hour }) => hour)];

  const hours = Array.from({ length: 24 }, (_, hour) => hour)
    .slice(Math.min(...used), Math.max(...used) + 1)
    .map((hour): Heading => ({ label: t('hour', { hour }), holds: (it) => it.hour === hour }));
  const days = WEEKDAYS.map((weekday, n): Heading => ({
    // 2024 began on a Monday.
    label: format.dateTime(Date.UTC(2024, 0, 1 + n), { weekday: 'short', timeZone: 'UTC' }),
    holds: (it) => it.weekday === weekday,
  }));
  const [rows, columns] = isWide ? [days, hours] : [hours, days];

  function cellAt(row: Heading, column: Heading): ReactNode {
    const own = cells.filter((it) => row.holds(it) && column.holds(it));
    const people = own[0]?.averagePeople;
    const share = estimatedShare(own);
    const maximumFractionDigits = most < 20 || (people ?? 0) < 1 ? 1 : 0;
    return (
      <td
        key={column.label}
        title={share > 0 ? t('estimatedShare', { share }) : undefined}
        data-shade={people ? Math.ceil((SHADES * people) / most) : 0}
      >
        {share > MOSTLY && '~'}
        {typeof people === 'number' ? format.number(people, { maximumFractionDigits }) : '–'}
      </td>
    );
  }
  return (
    <table className={classes.heatmap} aria-label={t('heatmapHint')}>
      <thead>
        <tr>
          <td />
          {columns.map(({ label }) => (
            <th key={label} scope="col">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.label}>
            <th scope="row">{row.label}</th>
            {columns.map((column) => cellAt(row, column))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Heatmap({ scope }: { scope: Scope }): ReactNode {
  const t = useTranslations('reports');
  const report = useGet('/analytics/heatmap', { query: scope, ...REFRESHING });
  return (
    <Panel
      title={t('heatmap')}
      description={t('heatmapHint')}
      actions={
        <ExportButtons
          route="/analytics/heatmap"
          query={scope}
          name={`heatmap-${scope.from}-${scope.to}`}
        />
      }
    >
      <Loaded query={report}>
        {({ items }) => (
          <>
            <Grid cells={items} />
            {estimatedShare(items) > 0 && (
              <Text size="sm" c="dimmed" mt="xs">
                {t('heatmapEstimate', { share: estimatedShare(items) })}
              </Text>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
