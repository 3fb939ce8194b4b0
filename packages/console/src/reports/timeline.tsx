import type { Item } from '@catraca/api-client';
import { Button, NativeSelect, Table } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { ExportButtons } from '../ui/download-button.js';
import { Panel } from '../ui/layout.js';
import { Loaded } from '../ui/states.js';
import { BarChart } from './bar-chart.js';
import { estimatedPart, useEstimateText, useFigureText } from './figures.js';
import { daysIn, REFRESHING, type Scope } from './scope.js';

const FIGURES = ['seatHours', 'visits', 'students', 'peak', 'utilisation', 'refusals'] as const;
type Figure = (typeof FIGURES)[number];

/** Keeps to about a hundred bars. */
function intervalFor(days: number): 'day' | 'week' | 'month' {
  if (days <= 100) return 'day';
  return days <= 730 ? 'week' : 'month';
}

function TimelineTable({ rows }: { rows: Item<'/analytics/timeline'>[] }): ReactNode {
  const t = useTranslations('reports');
  const format = useFormatter();
  const textOf = useFigureText();
  const estimateOf = useEstimateText();
  const body = rows.map((row) => [
    format.dateTime(new Date(row.date), 'date', { timeZone: 'UTC' }),
    ...FIGURES.map((name) =>
      [textOf(name, row[name]), estimateOf(name, row)].filter(Boolean).join(', '),
    ),
  ]);
  return (
    <Table.ScrollContainer minWidth={760} maxHeight={400}>
      <Table data={{ head: [t('date'), ...FIGURES.map((name) => t(name))], body }} />
    </Table.ScrollContainer>
  );
}

export function Timeline({ scope }: { scope: Scope }): ReactNode {
  const t = useTranslations('reports');
  const format = useFormatter();
  const textOf = useFigureText();
  const [figure, setFigure] = useState<Figure>('seatHours');
  const [isTable, setTable] = useState(false);
  const interval = intervalFor(daysIn(scope));
  const query = { ...scope, interval };
  const report = useGet('/analytics/timeline', { query, ...REFRESHING });
  const labelOf = (date: string): string =>
    format.dateTime(new Date(date), {
      timeZone: 'UTC',
      month: 'short',
      ...(interval === 'month' ? { year: 'numeric' } : { day: 'numeric' }),
    });

  const actions = (
    <>
      {!isTable && (
        <NativeSelect
          aria-label={t('figure')}
          value={figure}
          onChange={({ target }) => setFigure(target.value as Figure)}
          data={FIGURES.map((value) => ({ value, label: t(value) }))}
        />
      )}
      <Button variant="default" onClick={() => setTable(!isTable)}>
        {t(isTable ? 'asChart' : 'asTable')}
      </Button>
      <ExportButtons
        route="/analytics/timeline"
        query={query}
        name={`timeline-${scope.from}-${scope.to}`}
      />
    </>
  );
  return (
    <Panel title={t('timeline')} description={t(interval)} actions={actions}>
      <Loaded query={report}>
        {({ items }) =>
          isTable ? (
            <TimelineTable rows={items} />
          ) : (
            <BarChart
              description={t('chartDescription', { figure: t(figure) })}
              bars={items.map((row) => ({
                label: labelOf(row.date),
                value: row[figure],
                estimated: estimatedPart(figure, row),
              }))}
              textOf={(value) => textOf(figure, value)}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
