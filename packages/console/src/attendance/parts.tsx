import type { AtRisk, Roll } from '@catraca/api-client';
import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormatter, useLocale, useTranslations } from 'use-intl';
import { classPath } from '../timetable/wording.js';
import type { Column } from '../ui/data-table.js';

export type Line = Roll['items'][number];
export type Status = Line['status'];
type Figures = Pick<
  AtRisk,
  'held' | 'attended' | 'toCome' | 'percentage' | 'atRisk' | 'overLimit' | 'absencesLeft'
> & { hasLeft?: boolean };

export const COLOURS: Record<Status, string> = {
  present: 'teal',
  late: 'yellow',
  absent: 'red',
  excused: 'blue',
  expected: 'gray',
  not_recorded: 'gray',
  forgotten: 'gray',
};

export const rollPath = (meetingId: string): string => `/meetings/${meetingId}`;
export const registerPath = (code: string): string => `${classPath(code)}/attendance`;

export const useFileLanguage = (): 'en' | 'pt' => (useLocale() === 'en' ? 'en' : 'pt');

export function Day({ startsAt, timeZone }: { startsAt: string; timeZone: string }): ReactNode {
  const format = useFormatter();
  return format.dateTime(new Date(startsAt), {
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    timeZone,
  });
}

/** Cut, never rounded: 74.96% must not read as 75%. */
export function Percentage({ value }: { value: number | null }): ReactNode {
  const format = useFormatter();
  return value === null ? '—' : `${format.number(Math.floor(value * 10 + 1e-9) / 10)}%`;
}

export function StandingBadge({ figures }: { figures: Figures }): ReactNode {
  const t = useTranslations('attendance');
  if (figures.hasLeft) return <Badge color="gray">{t('hasLeft')}</Badge>;
  if (figures.overLimit) return <Badge color="red">{t('overLimit')}</Badge>;
  return figures.atRisk && <Badge color="yellow">{t('atRisk')}</Badge>;
}

export function useFigureColumns(): Column<Figures>[] {
  const t = useTranslations('attendance');
  return [
    { title: t('percentage'), isNumeric: true, cell: (it) => <Percentage value={it.percentage} /> },
    {
      title: t('attended'),
      isNumeric: true,
      cell: ({ attended, held }) => t('outOf', { attended, held }),
    },
    {
      title: t('absencesLeft'),
      isNumeric: true,
      cell: (it) => (it.toCome > 0 ? it.absencesLeft : null) ?? '—',
    },
    { title: t('standing'), cell: (it) => <StandingBadge figures={it} /> },
  ];
}

/** When a student came and left, and why they were marked. */
export function useLineNotes(): (
  line: Pick<Line, 'arrivedAt' | 'leftAt' | 'mark'>,
  timeZone: string,
) => string[] {
  const t = useTranslations('attendance');
  const format = useFormatter();
  return ({ arrivedAt, leftAt, mark }, timeZone) => {
    const at = (time: string): { time: string } => ({
      time: format.dateTime(new Date(time), 'time', { timeZone }),
    });
    return [
      arrivedAt && t('arrived', at(arrivedAt)),
      leftAt && t('left', at(leftAt)),
      mark && [mark.author, mark.reason].filter(Boolean).join(': '),
    ].flatMap((it) => it ?? []);
  };
}
