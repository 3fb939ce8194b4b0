import type { Room, Visit } from '@catraca/api-client';
import { Button } from '@mantine/core';
import { Armchair } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { queryClient, useAction, usePagedList } from '../api/queries.js';
import { StudentLink } from '../students/student-link.js';
import { PagedTable } from '../ui/paged-table.js';
import { Empty, ErrorNote } from '../ui/states.js';

export const ROOM_POLL_MS = 5000;

export function Occupants({ room }: { room: Room }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const occupants = usePagedList('/rooms/{id}/occupants', {
    path: { id: room.id },
    query: { limit: 25 },
    refetchInterval: ROOM_POLL_MS,
  });
  // The room is sent too, so that an outdated row cannot end a visit in another room.
  const checkOut = useAction(({ studentId }: Visit) =>
    api.post('/checkin/checkout', { body: { studentId: studentId ?? '', roomId: room.id } }),
  );
  const onError = (): void => void queryClient.invalidateQueries();

  const checkOutButton = (visit: Visit): ReactNode => (
    <Button
      variant="subtle"
      size="compact-sm"
      loading={checkOut.isPending && checkOut.variables === visit}
      onClick={() => checkOut.mutate(visit, { onError })}
    >
      {t('rooms.checkOut')}
    </Button>
  );
  return (
    <>
      <ErrorNote error={checkOut.error} />
      <PagedTable
        query={occupants}
        empty={<Empty icon={Armchair} title={t('rooms.empty')} />}
        columns={[
          { title: t('roles.student'), cell: (it) => <StudentLink id={it.studentId} /> },
          {
            title: t('rooms.since'),
            cell: (it) =>
              format.dateTime(new Date(it.checkedInAt), 'time', { timeZone: room.timeZone }),
          },
          { title: t('common.actions'), isActions: true, cell: checkOutButton },
        ]}
      />
    </>
  );
}
