import { Alert, Button, Card, Group, Stack, Text, ThemeIcon, Title } from '@mantine/core';
import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { PairButton } from '../access/grant-form.js';
import { useFullList, useGet } from '../api/queries.js';
import { DeskForm } from '../rooms/desk-form.js';
import { RoomForm } from '../rooms/room-form.js';
import { StudentForm } from '../students/student-form.js';
import { DialogButton } from '../ui/dialog.js';
import { ErrorNote } from '../ui/states.js';

function Step(props: {
  number: number;
  title: string;
  done?: string;
  children: ReactNode;
}): ReactNode {
  const { number, title, done, children } = props;
  return (
    <Group align="flex-start" wrap="nowrap">
      <ThemeIcon radius="xl" variant={done ? 'filled' : 'light'} fw={600}>
        {done ? <Check size={16} /> : number}
      </ThemeIcon>
      <Stack gap={6} flex={1} miw={0}>
        <Text fw={600}>{title}</Text>
        {done ? <Text c="dimmed">{done}</Text> : children}
      </Stack>
    </Group>
  );
}

/** Leads an install to its first check-in, and is not seen again once there has been one. */
export function FirstRun({ isAnyoneInside }: { isAnyoneInside: boolean }): ReactNode {
  const t = useTranslations('firstRun');
  const shared = useTranslations();
  const [enabled] = useState(!isAnyoneInside);
  const totals = useFullList('/analytics/rooms', {
    enabled,
    staleTime: 'static',
    gcTime: 0,
  });
  const isNew = totals.data?.every(({ visits }) => visits === 0) ?? false;
  const rooms = useGet('/rooms', { query: { limit: 1 }, enabled: isNew });
  const students = useGet('/students', { query: { limit: 1 }, enabled: isNew });
  const [room, student] = [rooms.data?.items[0], students.data?.items[0]];
  if (!isNew || !rooms.data || !students.data)
    return <ErrorNote error={rooms.error ?? students.error} />;

  if (room && isAnyoneInside) {
    return (
      <Alert icon={<Check size={20} />} title={t('done')}>
        <Text size="sm" mb="xs">
          {t('next')}
        </Text>
        <PairButton room={room} />
      </Alert>
    );
  }
  const importLink = (kind: string): ReactNode => (
    <Button component={Link} to={`/import?kind=${kind}`} variant="default">
      {t('import')}
    </Button>
  );
  return (
    <Card>
      <Stack gap="lg">
        <Title order={2}>{t('title')}</Title>
        <Step number={1} title={t('room')} done={room?.code}>
          <Group gap="xs">
            <DialogButton label={shared('rooms.new')} wide>
              {(close) => <RoomForm close={close} />}
            </DialogButton>
            {importLink('rooms')}
          </Group>
        </Step>
        <Step number={2} title={t('student')} done={student?.name}>
          <Group gap="xs">
            <DialogButton label={shared('students.new')} variant={room ? 'filled' : 'default'}>
              {(close) => <StudentForm close={close} />}
            </DialogButton>
            {importLink('students')}
          </Group>
        </Step>
        <Step number={3} title={t('checkIn')}>
          {room && student ? (
            <DeskForm roomId={room.id} suggestion={student.matricula} />
          ) : (
            <Text c="dimmed">{t('checkInHint')}</Text>
          )}
        </Step>
      </Stack>
    </Card>
  );
}
