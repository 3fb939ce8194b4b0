import type { EmptyMeeting, RoomUse, SmallerRoom, UnbookedUse } from '@catraca/api-client';
import { Badge, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import type { Column } from '../ui/data-table.js';

interface Columns {
  rooms: Column<RoomUse>[];
  empty: Column<EmptyMeeting>[];
  unbooked: Column<UnbookedUse>[];
  smaller: Column<SmallerRoom>[];
}

type Figure =
  | 'openHours'
  | 'bookedHours'
  | 'usedHours'
  | 'unbookedHours'
  | 'averageEnrolled'
  | 'averagePresent'
  | 'enrolled'
  | 'hours'
  | 'peak'
  | 'meetings';

function withNote(text: string, ...notes: (string | null | false)[]): ReactNode {
  return (
    <div>
      {text}{' '}
      <Text size="xs" c="dimmed">
        {notes.filter(Boolean).join(' · ')}
      </Text>
    </div>
  );
}

export function useColumns(): Columns {
  const t = useTranslations('facilities');
  const format = useFormatter();
  const labelOf = (name: Figure): string => t(name);
  const figure = <Name extends Figure>(name: Name): Column<Record<Name, number | null>> => ({
    title: labelOf(name),
    isNumeric: true,
    cell(row) {
      const value: number | null = row[name];
      return value === null ? '–' : format.number(value, { maximumFractionDigits: 1 });
    },
  });
  const room: Column<Pick<RoomUse, 'code' | 'building'> & { capacity?: number }> = {
    title: t('room'),
    cell: ({ code, building, capacity }) =>
      withNote(code, building, capacity !== undefined && t('seats', { count: capacity })),
  };
  const when: Column<Pick<UnbookedUse, 'startsAt' | 'endsAt' | 'timeZone'>> = {
    title: t('when'),
    cell: ({ startsAt, endsAt, timeZone }) =>
      format.dateTimeRange(new Date(startsAt), new Date(endsAt), 'moment', { timeZone }),
  };
  const ofClass: Column<Pick<EmptyMeeting, 'class' | 'className'>> = {
    title: t('class'),
    cell: (row) => withNote(row.className, row.class !== row.className && row.class),
  };
  return {
    rooms: [
      room,
      figure('openHours'),
      figure('bookedHours'),
      figure('usedHours'),
      {
        title: t('emptyMeetings'),
        isNumeric: true,
        cell: ({ emptyMeetings, meetings, unconfirmedMeetings: count, unobservedMeetings }) =>
          withNote(
            t('outOf', { part: emptyMeetings, whole: meetings }),
            count > 0 && t('unconfirmed', { count }),
            unobservedMeetings > 0 && t('unobserved', { count: unobservedMeetings }),
          ),
      },
      figure('unbookedHours'),
      figure('averageEnrolled'),
      figure('averagePresent'),
    ],
    empty: [
      room,
      when,
      ofClass,
      figure('enrolled'),
      {
        title: t('evidence'),
        cell: ({ confirmed }) => (
          <Badge color={confirmed ? 'yellow' : 'gray'}>
            {t(confirmed ? 'confirmed' : 'notConfirmed')}
          </Badge>
        ),
      },
    ],
    unbooked: [room, when, figure('hours'), figure('peak')],
    smaller: [
      ofClass,
      figure('enrolled'),
      figure('peak'),
      figure('meetings'),
      room,
      {
        title: t('smallerRoom'),
        cell: (row) =>
          withNote(
            row.smallerCode,
            row.smallerBuilding,
            t('seats', { count: row.smallerCapacity }),
          ),
      },
    ],
  };
}
