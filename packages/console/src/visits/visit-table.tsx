import { Badge, Group } from '@mantine/core';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { usePages } from '../api/queries.js';
import type { Visit, VisitState } from '../api/resources.js';
import { RoomCode } from '../rooms/names.js';
import { DataTable, type Column } from '../ui/data-table.js';
import { Empty, Loaded, More } from '../ui/states.js';

export const useHistory = (
  studentId: string,
  pollMs?: number,
): ReturnType<typeof usePages<Visit>> =>
  usePages<Visit>(`/checkin/history/${studentId}`, 15, pollMs);

export function VisitTimes({ visit }: { visit: VisitState }): ReactNode {
  const t = useTranslations('visits');
  const format = useFormatter();
  const start = new Date(visit.checkedInAt);
  return visit.checkedOutAt
    ? format.dateTimeRange(start, new Date(visit.checkedOutAt), 'moment')
    : t('stillInside', { time: format.dateTime(start, 'moment') });
}

function Notes({ visit: { closedBy, flags } }: { visit: Visit }): ReactNode {
  const t = useTranslations('visits');
  const wasForgotten = closedBy === 'closing_time' || closedBy === 'max_stay';
  // How a scan arrived matters only as the reason why the door did not refuse it.
  const telling = flags.every((it) => it === 'offline') ? [] : flags;
  const notes = wasForgotten ? (['forgotten', ...telling] as const) : telling;
  if (notes.length === 0) return null;
  return (
    <Group gap={4} display="inline-flex">
      {notes.map((note) => (
        <Badge key={note} color="gray">
          {t(note)}
        </Badge>
      ))}
    </Group>
  );
}

export function VisitTable(props: { studentId: string; more?: Column<Visit>[] }): ReactNode {
  const t = useTranslations('visits');
  const history = useHistory(props.studentId);
  return (
    <Loaded query={history}>
      {(visits) =>
        visits.length === 0 ? (
          <Empty icon={History} title={t('none')} />
        ) : (
          <>
            <DataTable
              rows={visits}
              columns={[
                { title: t('roomId'), cell: (visit) => <RoomCode id={visit.roomId} /> },
                { title: t('when'), cell: (visit) => <VisitTimes visit={visit} /> },
                { title: t('notes'), cell: (visit) => <Notes visit={visit} /> },
                ...(props.more ?? []),
              ]}
            />
            <More query={history} />
          </>
        )
      }
    </Loaded>
  );
}
