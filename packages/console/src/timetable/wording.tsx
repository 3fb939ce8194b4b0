import type { Class, Meeting } from '@catraca/api-client';
import { Badge, Group, Text } from '@mantine/core';
import { useMemo, type PropsWithChildren, type ReactNode } from 'react';
import { useFormatter, useMessages, useTranslations } from 'use-intl';
import { OwnWording } from '../i18n/server-text.js';

/** Within it, the server's complaints name fields as the timetable's forms do. */
export function TimetableWording({ children }: PropsWithChildren): ReactNode {
  const { timetableFields } = useMessages();
  const wording = useMemo(() => {
    const labels = new Map<string, string>(Object.entries(timetableFields));
    return { labelOf: (field: string) => labels.get(field) ?? field };
  }, [timetableFields]);
  return <OwnWording value={wording}>{children}</OwnWording>;
}

export const classPath = (code: string): string => `/classes/${encodeURIComponent(code)}`;

export function Hours({
  meeting: { startsAt, endsAt, timeZone },
}: {
  meeting: Meeting;
}): ReactNode {
  const format = useFormatter();
  return [startsAt, endsAt]
    .map((it) => format.dateTime(new Date(it), 'time', { timeZone }))
    .join('–');
}

export function Rooms({ meeting: { rooms } }: { meeting: Meeting }): ReactNode {
  const t = useTranslations('timetable');
  return rooms.map((it) => it.code ?? t('deletedRoom')).join(', ') || t('noRoom');
}

export function Teachers({ teachers }: Pick<Class, 'teachers'>): ReactNode {
  const t = useTranslations('timetable');
  return (
    teachers
      .map(({ name, hasAccount }) => (hasAccount ? name : t('noAccount', { name })))
      .join(', ') || '—'
  );
}

export function Dates({ startsAt, endsAt }: Pick<Class, 'startsAt' | 'endsAt'>): ReactNode {
  const format = useFormatter();
  return startsAt && endsAt
    ? format.dateTimeRange(new Date(startsAt), new Date(endsAt), 'date')
    : '—';
}

/** Nothing for a meeting that is as the timetable has it. */
export function MeetingNotes({ meeting }: { meeting: Meeting }): ReactNode {
  const t = useTranslations('timetable');
  const { cancelledBy, movedFrom, reason } = meeting;
  if (!cancelledBy && !movedFrom) return null;
  return (
    <Group component="span" gap={4}>
      <Badge component="span" color={cancelledBy ? 'gray' : 'yellow'}>
        {t(cancelledBy ?? 'moved')}
      </Badge>
      <Text span size="xs">
        {reason}
      </Text>
    </Group>
  );
}
