import { BarElement, CategoryScale, Chart, Legend, LinearScale, Tooltip } from 'chart.js';
import type { ReactNode } from 'react';
import { Bar } from 'react-chartjs-2';
import { useTranslations } from 'use-intl';
import classes from './reports.module.css';

Chart.register(BarElement, CategoryScale, Legend, LinearScale, Tooltip);

/** A canvas cannot use the theme's variables by name. */
const themed = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--mantine-${name}`);

interface Props {
  description: string;
  /** `estimated` is a part of `value`. */
  bars: { label: string; value: number | null; estimated: number }[];
  textOf: (value: number | null) => string;
}

export function BarChart({ description, bars, textOf }: Props): ReactNode {
  const ticks = { color: themed('color-gray-6'), font: { family: themed('font-family') } };
  const t = useTranslations('reports');
  const hasEstimates = bars.some(({ estimated }) => estimated > 0);
  const measured = {
    label: t('measured'),
    data: bars.map(({ value, estimated }) => value && value - estimated),
    backgroundColor: themed('color-teal-5'),
    hoverBackgroundColor: themed('color-teal-7'),
    borderRadius: 3,
    maxBarThickness: 48,
  };
  const estimates = {
    ...measured,
    label: t('estimated'),
    data: bars.map(({ estimated }) => estimated),
    backgroundColor: themed('color-gray-4'),
    hoverBackgroundColor: themed('color-gray-5'),
  };
  return (
    <div className={classes.chart}>
      <Bar
        aria-label={description}
        data={{
          labels: bars.map(({ label }) => label),
          datasets: hasEstimates ? [measured, estimates] : [measured],
        }}
        options={{
          animation: false,
          maintainAspectRatio: false,
          interaction: { mode: 'index', intersect: false },
          plugins: {
            legend: { display: hasEstimates, position: 'bottom', onClick: () => undefined },
            tooltip: {
              displayColors: hasEstimates,
              callbacks: { label: (it) => textOf(it.parsed.y) },
            },
          },
          scales: {
            x: {
              stacked: true,
              grid: { display: false },
              ticks: { ...ticks, maxRotation: 0, autoSkipPadding: 24 },
            },
            y: {
              stacked: true,
              border: { display: false },
              grid: { color: themed('color-gray-2') },
              ticks: { ...ticks, maxTicksLimit: 6, callback: (value) => textOf(Number(value)) },
            },
          },
        }}
      />
    </div>
  );
}
