import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Figures } from '../ui/section.js';
import { useFigureText } from './figures.js';
import type { Usage } from './report.js';

const SHOWN = [
  'visits',
  'students',
  'averageDwellMinutes',
  'peak',
  'utilisation',
  'refusals',
] as const;

export function Totals({ total }: { total: Usage }): ReactNode {
  const t = useTranslations('reports');
  const textOf = useFigureText();
  return <Figures figures={SHOWN.map((name) => [t(name), textOf(name, total[name])])} />;
}
