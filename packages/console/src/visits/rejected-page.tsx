import { Stack, Text } from '@mantine/core';
import { CloudCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { ApiError, withQuery } from '../api/client.js';
import { usePages } from '../api/queries.js';
import { RoomCode, RoomSelect } from '../rooms/names.js';
import { StudentLink } from '../students/student-link.js';
import { useAddressState } from '../ui/address-state.js';
import { DataTable } from '../ui/data-table.js';
import { PageHeader } from '../ui/page-header.js';
import { useProblemText } from '../ui/problem-text.js';
import { Empty, Loaded, More } from '../ui/states.js';
import { Tiles } from '../ui/tiles.js';

interface Refusal {
  id: string;
  reason: string;
  detail: string | null;
  direction: 'in' | 'out' | 'unknown';
  roomId: string | null;
  studentId: string | null;
  scannedAt: string | null;
  refusedAt: string;
}

function Reason({ refusal: { reason, detail } }: { refusal: Refusal }): ReactNode {
  const t = useTranslations('visits');
  const textOf = useProblemText();
  return (
    <div>
      {reason === 'invalid_request' ? t('malformed') : textOf(new ApiError(400, reason, reason))}
      <Text size="xs" c="dimmed">
        {detail}
      </Text>
    </div>
  );
}

/** Scans that a kiosk took with no network, and that the server then could not record. */
export default function RejectedScansPage(): ReactNode {
  const t = useTranslations('visits');
  const format = useFormatter();
  const [roomId, setRoomId] = useAddressState('roomId');
  const rejected = usePages<Refusal>(withQuery('/refusals', { offline: true, roomId }));
  const moment = (time: string | null): string =>
    time ? format.dateTime(new Date(time), 'moment') : '—';
  return (
    <>
      <PageHeader title={t('rejected')} description={t('rejectedHint')} />
      <Stack>
        <Tiles>
          <RoomSelect
            required={false}
            value={roomId}
            onChange={({ target }) => setRoomId(target.value)}
          />
        </Tiles>
        <Loaded query={rejected}>
          {(rows) =>
            rows.length === 0 ? (
              <Empty icon={CloudCheck} title={t('noneRejected')} />
            ) : (
              <DataTable
                rows={rows}
                columns={[
                  { title: t('scannedAt'), cell: (it) => moment(it.scannedAt) },
                  {
                    title: t('roomId'),
                    cell: (it) => (it.roomId ? <RoomCode id={it.roomId} /> : '—'),
                  },
                  {
                    title: t('direction'),
                    cell: ({ direction }) => (direction === 'unknown' ? '—' : t(direction)),
                  },
                  {
                    title: t('student'),
                    cell: (it) => (it.studentId ? <StudentLink id={it.studentId} /> : '—'),
                  },
                  { title: t('reason'), cell: (it) => <Reason refusal={it} /> },
                  { title: t('uploadedAt'), cell: (it) => moment(it.refusedAt) },
                ]}
              />
            )
          }
        </Loaded>
        <More query={rejected} />
      </Stack>
    </>
  );
}
