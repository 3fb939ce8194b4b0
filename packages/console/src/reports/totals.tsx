import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Figures } from '../ui/section.js';
import { useEstimateText, useFigureText } from './figures.js';
import type { Usage } from './report.js';

const SHOWN = [
  'visits',
  'students',
  'averageDwellMinutes',
  'peak',
  'seatHours',
  'utilisation',
  'refusals',
] as const;

export function Totals({ total }: { total: Usage }): ReactNode {
  const t = useTranslations('reports');
  const textOf = useFigureText();
  const estimateOf = useEstimateText();
  return (
    <>
      <Figures
        figures={SHOWN.map((name) => [t(name), textOf(name, total[name]), estimateOf(name, total)])}
      />
      {total.estimatedSeatHours > 0 && (
        <Text size="sm" c="dimmed">
          {t('estimateHint')}
        </Text>
      )}
    </>
  );
}
