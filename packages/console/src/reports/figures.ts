import { useFormatter } from 'use-intl';
import type { Usage } from './report.js';

const RATIOS: (keyof Usage)[] = ['frequency', 'occupancy', 'utilisation'];

/** Writes a figure as its kind is read: a ratio as a percentage, and no value as a dash. */
export function useFigureText(): (name: keyof Usage, value: number | null) => string {
  const format = useFormatter();
  return (name, value) => {
    if (value === null) return '–';
    const style = RATIOS.includes(name) ? 'percent' : 'decimal';
    const maximumFractionDigits = style === 'decimal' && value >= 100 ? 0 : 1;
    return format.number(value, { style, maximumFractionDigits });
  };
}
