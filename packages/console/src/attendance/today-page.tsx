import type { Meeting } from '@catraca/api-client';
import { Badge, Button, Stack, Text } from '@mantine/core';
import { CalendarDays } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useNow, useTranslations } from 'use-intl';
import { useFullList, useGet } from '../api/queries.js';
import { NoClasses } from '../timetable/no-classes.js';
import { Hours, MeetingNotes, Rooms } from '../timetable/wording.js';
import { Hint, PageHeader, Section } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import classes from './attendance.module.css';
import { Day, rollPath } from './parts.js';

const WEEK_MS = 7 * 86_400_000;
const REFRESH_MS = 60_000;

const dateIn = (time: Date | string, timeZone?: string): string =>
  new Date(time).toLocaleDateString('sv', { timeZone });

function Meetings({ meetings, now }: { meetings: Meeting[]; now: Date }): ReactNode {
  const t = useTranslations('attendance');
  return (
    <ul className={classes.rows}>
      {meetings.map((meeting) => {
        const { id, className, cancelled, startsAt, endsAt } = meeting;
        const isNow = !cancelled && new Date(startsAt) <= now && now < new Date(endsAt);
        return (
          <li key={id}>
            <div>
              <Text component="div" fw={600}>
                {meeting.class} {className !== meeting.class && className}{' '}
                {isNow && <Badge>{t('now')}</Badge>}
              </Text>
              <Hint>
                <Day {...meeting} /> · <Hours meeting={meeting} /> · <Rooms meeting={meeting} />
              </Hint>
              <MeetingNotes meeting={meeting} />
            </div>
            {!cancelled && (
              <Button component={Link} to={rollPath(id)} variant={isNow ? 'filled' : 'default'}>
                {t('roll')}
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Days({ meetings, now }: { meetings: Meeting[]; now: Date }): ReactNode {
  const t = useTranslations('attendance');
  const isPast = (it: Meeting): boolean =>
    dateIn(it.endsAt, it.timeZone) < dateIn(now, it.timeZone);
  const isComing = (it: Meeting): boolean =>
    dateIn(it.startsAt, it.timeZone) > dateIn(now, it.timeZone);
  const today = meetings.filter((it) => !isPast(it) && !isComing(it));
  const others = [
    ['comingDays', meetings.filter(isComing)],
    ['pastDays', meetings.filter(isPast).reverse()],
  ] as const;
  return (
    <Stack gap="xl">
      {today.length > 0 ? (
        <Meetings meetings={today} now={now} />
      ) : (
        <Empty icon={CalendarDays} title={t('noneToday')} description={t('noneTodayHint')} />
      )}
      {others.map(
        ([title, some]) =>
          some.length > 0 && (
            <Section key={title} title={t(title)}>
              <Meetings meetings={some} now={now} />
            </Section>
          ),
      )}
    </Stack>
  );
}

/** Where a teacher starts: the roll of the meeting under way is one tap off. */
export default function TodayPage(): ReactNode {
  const t = useTranslations('attendance');
  const now = useNow({ updateInterval: REFRESH_MS });
  const [from, to] = [-WEEK_MS, WEEK_MS].map((ms) => dateIn(new Date(now.getTime() + ms)));
  const meetings = useFullList('/meetings', { query: { from, to }, refetchInterval: REFRESH_MS });
  const { data: own } = useGet('/classes', { query: { limit: 1 } });
  return (
    <Stack maw="48rem" gap={0}>
      <PageHeader title={t('today')}>
        <Button component={Link} to="/classes" variant="default">
          {t('myClasses')}
        </Button>
      </PageHeader>
      {own?.items.length === 0 ? (
        <NoClasses />
      ) : (
        <Loaded query={meetings}>{(all) => <Days meetings={all} now={now} />}</Loaded>
      )}
    </Stack>
  );
}
