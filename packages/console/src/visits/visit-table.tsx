import { visitFlagsValues, type Correction, type Visit } from '@catraca/api-client';
import { Badge, Group } from '@mantine/core';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { usePagedList } from '../api/queries.js';
import { RoomCode, useRoomZone } from '../rooms/names.js';
import { PagedTable, type Column } from '../ui/data-table.js';
import { Empty } from '../ui/states.js';

const CAUSES = ['displaced', 'emptied', 'class_end'] as const;

const SEEN_LEAVING = ['checkout', 'move', 'staff'];
const MAY_BE_INSIDE_MS = 12 * 3_600_000;

/** Nobody saw the student leave. An unknown cause, from a later release, counts as that too. */
const endedUnseen = ({ closedBy }: Visit): boolean =>
  closedBy !== null && !SEEN_LEAVING.includes(closedBy);

/** Such a student is still on the evacuation list, and can still check out. */
export const mayBeInside = (latest: Visit): boolean =>
  endedUnseen(latest) && Date.now() - Date.parse(latest.lastSeenAt) < MAY_BE_INSIDE_MS;

export const useHistory = (
  studentId: string,
  options?: { refetchInterval: number; enabled: boolean },
): UseInfiniteQueryResult<Visit[]> =>
  usePagedList('/checkin/history/{studentId}', {
    path: { studentId },
    query: { limit: 15 },
    ...options,
  });

/** On the room's clock. A list that knows the room's `timeZone` saves a request by passing it. */
export function VisitTimes(props: {
  visit: Correction['after'];
  timeZone?: string | null;
}): ReactNode {
  const { visit } = props;
  const t = useTranslations('visits');
  const format = useFormatter();
  const roomZone = useRoomZone(props.timeZone ? null : visit.roomId);
  const timeZone = props.timeZone ?? roomZone;
  if (!timeZone) return '…';
  const start = new Date(visit.checkedInAt);
  return visit.checkedOutAt
    ? format.dateTimeRange(start, new Date(visit.checkedOutAt), 'moment', { timeZone })
    : t('stillInside', { time: format.dateTime(start, 'moment', { timeZone }) });
}

export function Notes({ visit }: { visit: Visit }): ReactNode {
  const t = useTranslations('visits');
  // "Offline" is shown only beside another flag, to explain why the door let the student in.
  const flags = visit.flags.every((it) => it === 'offline') ? [] : visit.flags;
  const notes = [
    ...(endedUnseen(visit) ? [t('forgotten')] : []),
    ...CAUSES.filter((cause) => cause === visit.closedBy).map((cause) => t(cause)),
    ...flags.map((flag) => {
      const known = visitFlagsValues.find((it) => it === flag);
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
    <PagedTable
      query={history}
      empty={<Empty icon={History} title={t('none')} />}
      columns={[
        { title: t('roomId'), cell: (visit) => <RoomCode id={visit.roomId} /> },
        { title: t('when'), cell: (visit) => <VisitTimes visit={visit} /> },
        { title: t('notes'), cell: (visit) => <Notes visit={visit} /> },
        ...(props.more ?? []),
      ]}
    />
  );
}
