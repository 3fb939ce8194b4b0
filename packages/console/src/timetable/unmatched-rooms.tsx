import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { ListAlert } from '../ui/states.js';

/**
 * The rooms that a connection's meetings name, or any connection's, and that do not exist. Only check-in
 * knows them, a moment after the job that read those meetings.
 */
export function UnmatchedRooms({ connection }: { connection?: string }): ReactNode {
  const t = useTranslations('enrolments');
  const { data } = useGet('/timetable/unmatched-rooms', {
    query: { connection },
    refetchInterval: 5000,
  });
  const items = (data?.items ?? []).map((it) =>
    t('unmatchedRoom', { ...it, titles: it.titles.join(', ') }),
  );
  return (
    <ListAlert color="yellow" title={t('unmatchedRooms')} items={items}>
      {t('unmatchedRoomsHint')}
    </ListAlert>
  );
}
