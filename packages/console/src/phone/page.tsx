import { ApiError } from '@catraca/api-client';
import { Alert, Button, Card, Stack, Text } from '@mantine/core';
import { Check, LogOut, ScanLine } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { v7 as uuid } from 'uuid';
import { api } from '../api/client.js';
import { refreshAll, useAction, useGet } from '../api/queries.js';
import { DataCopy } from '../privacy/data-copy.js';
import { Camera } from '../qr/camera.js';
import { RoomCode, useRoomZone } from '../rooms/names.js';
import { useSession } from '../session/session.js';
import { BadgeCard } from '../students/badge-card.js';
import { Dialog } from '../ui/dialog.js';
import { Hint, PageHeader, Section } from '../ui/layout.js';
import { ErrorNote } from '../ui/states.js';
import { mayBeInside, useHistory, VisitTable } from '../visits/visit-table.js';

const TIMEOUT_MS = 15_000;
/** A badge shown at a kiosk checks the student in without the phone knowing. */
const POLL_MS = 10_000;

/** With no code it is a check-out. */
interface Scan {
  idempotencyKey: string;
  doorCode?: string;
}

const send = (body: Scan): Promise<unknown> =>
  api.post(body.doorCode ? '/checkin' : '/checkin/checkout', {
    body,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });

function CurrentRoom({
  studentId,
  hasHistory,
}: {
  studentId: string;
  hasHistory: boolean;
}): ReactNode {
  const t = useTranslations('phone');
  const [isScanning, setScanning] = useState(false);
  const { data: visits } = useHistory(studentId, { refetchInterval: POLL_MS, enabled: hasHistory });
  const open = visits?.find((visit) => !visit.checkedOutAt);
  const format = useFormatter();
  const timeZone = useRoomZone(open?.roomId);
  const unfinished = !open && visits?.[0] && mayBeInside(visits[0]);
  const sending = useAction(send);
  const { error, variables: last } = sending;

  function go(doorCode?: string): void {
    setScanning(false);
    // A refusal often means that the page was out of date.
    sending.mutate({ idempotencyKey: uuid(), doorCode }, { onError: refreshAll });
  }
  // The visit may since have been ended, or another begun, at a kiosk.
  const isConfirmed =
    sending.isSuccess && (!hasHistory || Boolean(last?.doorCode) === Boolean(open));
  const mayRetry = last && error instanceof ApiError && error.isTransient;
  return (
    <Card>
      <Stack>
        {open && timeZone && (
          <div>
            <Hint>
              {t('insideSince', {
                time: format.dateTime(new Date(open.checkedInAt), 'time', { timeZone }),
              })}
            </Hint>
            <Text fz={28} fw={650} lh={1.2}>
              <RoomCode id={open.roomId} />
            </Text>
          </div>
        )}
        {visits && !open && <Text c="dimmed">{t(unfinished ? 'unfinished' : 'outside')}</Text>}
        {isConfirmed && (
          <Alert icon={<Check size={20} />}>{t(last?.doorCode ? 'entered' : 'left')}</Alert>
        )}
        <ErrorNote error={error} retry={mayRetry ? () => sending.mutate(last) : undefined} />
        <Button
          size="lg"
          leftSection={<ScanLine />}
          loading={sending.isPending}
          onClick={() => setScanning(true)}
        >
          {t('scan')}
        </Button>
        {(open || unfinished || !hasHistory) && (
          <Button
            size="lg"
            variant="default"
            leftSection={<LogOut />}
            disabled={sending.isPending}
            onClick={() => go()}
          >
            {t('checkOut')}
          </Button>
        )}
      </Stack>
      {isScanning && (
        <Dialog title={t('scan')} onClose={() => setScanning(false)}>
          <Camera facing="environment" onCode={go} />
        </Dialog>
      )}
    </Card>
  );
}

export default function PhonePage(): ReactNode {
  const t = useTranslations('phone');
  const me = useSession()?.me;
  const studentId = me?.studentId ?? '';
  const hasHistory = !me?.withheld?.includes('history');
  const { data: student } = useGet('/students/{id}', { path: { id: studentId } });
  return (
    <Stack maw="40rem" mx="auto" gap={0}>
      <PageHeader title={student?.name ?? me?.name ?? ''} description={student?.matricula} />
      <Stack gap="xl">
        <CurrentRoom studentId={studentId} hasHistory={hasHistory} />
        <BadgeCard studentId={studentId} />
        {hasHistory && (
          <Section title={t('history')}>
            <VisitTable studentId={studentId} />
          </Section>
        )}
        {me?.withheld ? (
          <Hint>{t(hasHistory ? 'copyWithheld' : 'historyWithheld')}</Hint>
        ) : (
          <DataCopy studentId={studentId} />
        )}
      </Stack>
    </Stack>
  );
}
