import type { Usage } from '@catraca/api-client';
import { useFormatter, useTranslations } from 'use-intl';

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

/** How much of a figure is estimated. Most figures have no such part. */
export function estimatedPart(name: keyof Usage, usage: Usage): number {
  if (name === 'seatHours') return usage.estimatedSeatHours;
  return name === 'utilisation' ? (usage.estimatedUtilisation ?? 0) : 0;
}

/** "of which 12 estimated", or nothing if none is. */
export function useEstimateText(): (name: keyof Usage, usage: Usage) => string | undefined {
  const t = useTranslations('reports');
  const textOf = useFigureText();
  return (name, usage) => {
    const part = estimatedPart(name, usage);
    if (part <= 0) return undefined;
    if (!RATIOS.includes(name)) return t('estimatedPart', { part: textOf(name, part) });
    // "30%, of which 10%" would be read as a tenth of it.
    return t('estimatedPoints', { points: Math.max(1, Math.round(1000 * part)) / 10 });
  };
}
