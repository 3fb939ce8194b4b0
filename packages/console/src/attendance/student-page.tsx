import type { OwnAttendance } from '@catraca/api-client';
import { Badge, Checkbox, Group, Stack, Text } from '@mantine/core';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { useSession } from '../session/session.js';
import { useAddressState } from '../ui/address-state.js';
import { Hint, PageHeader, Panel } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import classes from './attendance.module.css';
import { COLOURS, Day, Percentage, StandingBadge, useLineNotes } from './parts.js';

/** Newest first. */
function Meetings({ meetings }: OwnAttendance): ReactNode {
  const t = useTranslations('attendance');
  const statuses = useTranslations('statuses');
  const format = useFormatter();
  const notesOf = useLineNotes();
  const known = meetings.filter(({ status }) => status !== 'expected').reverse();
  if (known.length === 0) return null;
  return (
    <details>
      <summary>{t('byMeeting')}</summary>
      <ul className={classes.rows}>
        {known.map((it) => (
          <li key={it.id}>
            <div>
              <Day {...it} /> ·{' '}
              {format.dateTime(new Date(it.startsAt), 'time', { timeZone: it.timeZone })}
              <Hint>{notesOf(it, it.timeZone).join(' · ')}</Hint>
            </div>
            <Badge color={COLOURS[it.status]}>{statuses(it.status)}</Badge>
          </li>
        ))}
      </ul>
    </details>
  );
}

function ClassCard({ own }: { own: OwnAttendance }): ReactNode {
  const t = useTranslations('attendance');
  const { attended, held, toCome, absencesLeft, overLimit, hasLeft, forgotten } = own;
  const sentences = [
    held > 0 ? t('ownFigures', { attended, held }) : t('noneHeld'),
    t('minimum', { minimum: own.minimumPercentage }),
    overLimit && !hasLeft && t('cannotReach'),
    !overLimit && toCome > 0 && absencesLeft !== null && t('mayMiss', { count: absencesLeft }),
    forgotten > 0 && t('forgotten', { count: forgotten }),
  ];
  return (
    <Panel title={own.className} description={own.className === own.class ? undefined : own.class}>
      <div>
        <Group gap="xs">
          <Text fz={28} fw={650}>
            <Percentage value={own.percentage} />
          </Text>
          <StandingBadge figures={own} />
        </Group>
        <Text size="sm">{sentences.filter(Boolean).join(' ')}</Text>
      </div>
      <Meetings {...own} />
    </Panel>
  );
}

/** A student's own, or, for staff, that of the student in the address. */
export default function StudentAttendancePage(): ReactNode {
  const t = useTranslations('attendance');
  const ownId = useSession()?.me.studentId;
  const { id = ownId ?? '' } = useParams();
  const [past, setPast] = useAddressState('past');
  const { data: student } = useGet('/students/{id}', { path: { id } });
  const query = useGet('/students/{id}/attendance', {
    path: { id },
    query: { past: Boolean(past) },
    // Each read by staff goes in the audit trail.
    refetchOnWindowFocus: Boolean(ownId),
  });
  const back = student && !ownId ? { to: `/students/${id}`, label: student.name } : undefined;
  return (
    <Stack maw="40rem" mx="auto" gap={0}>
      <PageHeader title={t('title')} description={t('ownHint')} back={back} />
      <Stack>
        <Loaded query={query}>
          {({ items }) =>
            items.length > 0 ? (
              items.map((it) => <ClassCard key={it.class} own={it} />)
            ) : (
              <Empty icon={CalendarDays} title={t('noClasses')} description={t('noClassesHint')} />
            )
          }
        </Loaded>
        <Checkbox
          label={t('past')}
          checked={Boolean(past)}
          onChange={({ target }) => setPast(target.checked ? 'true' : '')}
        />
      </Stack>
    </Stack>
  );
}
