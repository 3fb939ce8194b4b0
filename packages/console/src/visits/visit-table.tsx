import { Badge, Group } from '@mantine/core';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { usePages } from '../api/queries.js';
import type { Visit, VisitState } from '../api/resources.js';
import { DEVICE_TIME_ZONE } from '../i18n/translations.js';
import { RoomCode } from '../rooms/names.js';
import { DataTable, type Column } from '../ui/data-table.js';
import { Empty, Loaded, More } from '../ui/states.js';
import { endedUnseen } from './endings.js';

const CAUSES = ['displaced', 'emptied'] as const;
const FLAGS = [
  'offline',
  'corrected',
  'badge_revoked',
  'capacity_exceeded',
  'room_closed',
  'student_inactive',
] as const;

export const useHistory = (
  studentId: string,
  pollMs?: number,
): ReturnType<typeof usePages<Visit>> =>
  usePages<Visit>(`/checkin/history/${studentId}`, 15, pollMs);

/** On the device's clock, unless given another. */
export function VisitTimes({
  visit,
  timeZone = DEVICE_TIME_ZONE,
}: {
  visit: VisitState;
  timeZone?: string;
}): ReactNode {
  const t = useTranslations('visits');
  const format = useFormatter();
  const start = new Date(visit.checkedInAt);
  return visit.checkedOutAt
    ? format.dateTimeRange(start, new Date(visit.checkedOutAt), 'moment', { timeZone })
    : t('stillInside', { time: format.dateTime(start, 'moment', { timeZone }) });
}

export function Notes({ visit }: { visit: Visit }): ReactNode {
  const t = useTranslations('visits');
  // How a scan arrived matters only as the reason why the door did not refuse it.
  const flags = visit.flags.every((it) => it === 'offline') ? [] : visit.flags;
  const notes = [
    ...(endedUnseen(visit) ? [t('forgotten')] : []),
    ...CAUSES.filter((cause) => cause === visit.closedBy).map((cause) => t(cause)),
    ...flags.map((flag) => {
      const known = FLAGS.find((it) => it === flag);
      return known ? t(known) : flag;
    }),
  ];
  if (notes.length === 0) return null;
  return (
    <Group gap={4} display="inline-flex">
      {notes.map((note) => (
        <Badge key={note} color="gray">
          {note}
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
