import { Button } from '@mantine/core';
import { Armchair } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { queryClient, useAction, usePages } from '../api/queries.js';
import type { Room, Visit } from '../api/resources.js';
import { StudentLink } from '../students/student-link.js';
import { DataTable } from '../ui/data-table.js';
import { Empty, ErrorNote, Loaded, More } from '../ui/states.js';

export const ROOM_POLL_MS = 5000;

export function Occupants({ room }: { room: Room }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const occupants = usePages<Visit>(`/rooms/${room.id}/occupants`, 25, ROOM_POLL_MS);
  // With the room, a row that is out of date cannot end a visit elsewhere.
  const checkOut = useAction(({ studentId }: Visit) =>
    api('POST', '/checkin/checkout', { body: { studentId, roomId: room.id } }),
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
      <Loaded query={occupants}>
        {(visits) =>
          visits.length === 0 ? (
            <Empty icon={Armchair} title={t('rooms.empty')} />
          ) : (
            <>
              <DataTable
                rows={visits}
                columns={[
                  { title: t('roles.student'), cell: (it) => <StudentLink id={it.studentId} /> },
                  {
                    title: t('rooms.since'),
                    cell: (it) => format.dateTime(new Date(it.checkedInAt), 'time'),
                  },
                  { title: t('common.actions'), isActions: true, cell: checkOutButton },
                ]}
              />
              <More query={occupants} />
            </>
          )
        }
      </Loaded>
    </>
  );
}
