import { BarElement, CategoryScale, Chart, LinearScale, Tooltip } from 'chart.js';
import type { ReactNode } from 'react';
import { Bar } from 'react-chartjs-2';
import classes from './reports.module.css';

Chart.register(BarElement, CategoryScale, LinearScale, Tooltip);

/** A canvas cannot use the theme's variables by name. */
const themed = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(`--mantine-${name}`);

interface Props {
  description: string;
  bars: { label: string; value: number | null }[];
  textOf: (value: number | null) => string;
}

export function BarChart({ description, bars, textOf }: Props): ReactNode {
  const ticks = { color: themed('color-gray-6'), font: { family: themed('font-family') } };
  const series = {
    data: bars.map(({ value }) => value),
    backgroundColor: themed('color-teal-5'),
    hoverBackgroundColor: themed('color-teal-7'),
    borderRadius: 3,
    maxBarThickness: 48,
  };
  return (
    <div className={classes.chart}>
      <Bar
        aria-label={description}
        data={{ labels: bars.map(({ label }) => label), datasets: [series] }}
        options={{
          animation: false,
          maintainAspectRatio: false,
          interaction: { mode: 'index', intersect: false },
          plugins: {
            tooltip: { displayColors: false, callbacks: { label: (it) => textOf(it.parsed.y) } },
          },
          scales: {
            x: {
              grid: { display: false },
              ticks: { ...ticks, maxRotation: 0, autoSkipPadding: 24 },
            },
            y: {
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
