import type { Usage } from '@catraca/api-client';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Figures, Hint } from '../ui/section.js';
import { useEstimateText, useFigureText } from './figures.js';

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
      {total.estimatedSeatHours > 0 && <Hint>{t('estimateHint')}</Hint>}
    </>
  );
}
