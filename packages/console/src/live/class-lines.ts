import type { RoomClasses } from '@catraca/api-client';
import { useFormatter, useTranslations } from 'use-intl';

export const CLASSES_POLL_MS = 30_000;

/** A line for a room's class now and one for the next, on the room's clock. */
export function useClassLines(): (classes: RoomClasses | undefined) => string[] {
  const t = useTranslations('live');
  const format = useFormatter();
  return (classes) => {
    if (!classes) return [];
    const { now, next, timeZone } = classes;
    const timeOf = (time: string): string => format.dateTime(new Date(time), 'time', { timeZone });
    return [
      ...(now ? [t('classNow', { name: now.className, time: timeOf(now.endsAt) })] : []),
      ...(next ? [t('classNext', { name: next.className, time: timeOf(next.startsAt) })] : []),
    ];
  };
}
