import type { Refusal } from '@catraca/api-client';
import { Stack, Text } from '@mantine/core';
import { CloudCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { usePagedList } from '../api/queries.js';
import { useServerText } from '../i18n/server-text.js';
import { RoomCode, RoomSelect, RoomTime } from '../rooms/names.js';
import { StudentLink } from '../students/names.js';
import { useAddressState } from '../ui/address-state.js';
import { PagedTable } from '../ui/data-table.js';
import { PageHeader, Tiles } from '../ui/layout.js';
import { Empty } from '../ui/states.js';

/** A stored refusal has only its reason, which is also the code of its text, except for these. */
const CODES: Record<string, string> = {
  forbidden: 'role_not_allowed',
  invalid_request: 'scan_malformed',
};

function Reason({ refusal }: { refusal: Refusal }): ReactNode {
  const { reason, detail } = refusal;
  const say = useServerText();
  return (
    <div>
      {say(reason, { code: CODES[reason] ?? reason })}
      <Text size="xs" c="dimmed">
        {detail && say(detail, refusal)}
      </Text>
    </div>
  );
}

/** Scans that a kiosk took with no network, and that the server then could not record. */
export default function RejectedScansPage(): ReactNode {
  const t = useTranslations('visits');
  const [roomId, setRoomId] = useAddressState('roomId');
  const rejected = usePagedList('/refusals', { query: { offline: 'true', roomId } });
  const moment = (it: Refusal, time: string | null): ReactNode =>
    time ? <RoomTime roomId={it.roomId} time={time} /> : '—';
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
        <PagedTable
          query={rejected}
          empty={<Empty icon={CloudCheck} title={t('noneRejected')} />}
          columns={[
            { title: t('scannedAt'), cell: (it) => moment(it, it.scannedAt) },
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
            { title: t('uploadedAt'), cell: (it) => moment(it, it.refusedAt) },
          ]}
        />
      </Stack>
    </>
  );
}
