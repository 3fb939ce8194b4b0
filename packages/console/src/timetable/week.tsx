import type { Closure, Meeting } from '@catraca/api-client';
import { ActionIcon, Anchor, Text } from '@mantine/core';
import { Pencil } from 'lucide-react';
import { DateTime } from 'luxon';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useNow, useTranslations } from 'use-intl';
import { Hint } from '../ui/layout.js';
import { MeetingDialog, useMayChangeMeetings } from './meeting-forms.js';
import classes from './week.module.css';
import { classPath, Hours, MeetingNotes, Rooms } from './wording.js';

function MeetingCard({
  meeting,
  now,
  edit,
}: {
  meeting: Meeting;
  now: Date;
  edit?: () => void;
}): ReactNode {
  const t = useTranslations('timetable');
  const { startsAt, endsAt, cancelled, className } = meeting;
  const isNow = !cancelled && new Date(startsAt) <= now && now < new Date(endsAt);
  return (
    <article
      className={classes.meeting}
      data-cancelled={cancelled || undefined}
      data-now={isNow || undefined}
    >
      <span className={classes.hours}>
        <b>
          <Hours meeting={meeting} />
        </b>
        {edit && (
          <ActionIcon
            variant="subtle"
            color="gray"
            size={24}
            className="screen-only"
            aria-label={t('change')}
            title={t('change')}
            onClick={edit}
          >
            <Pencil size={14} />
          </ActionIcon>
        )}
      </span>
      <Anchor component={Link} to={classPath(meeting.class)} inherit fw={600}>
        {meeting.class}
      </Anchor>
      {className !== meeting.class && <span>{className}</span>}
      <Text span size="xs" c="dimmed">
        <Rooms meeting={meeting} />
        {isNow && ` · ${t('now')}`}
      </Text>
      <MeetingNotes meeting={meeting} />
    </article>
  );
}

interface Props {
  /** Its midnight, in the zone whose days are shown. */
  monday: DateTime;
  meetings: Meeting[];
  closures: Closure[];
}

/** A column for each day. Each meeting is on its own room's clock. Sunday has one only if something is on. */
export function Week({ monday, meetings, closures }: Props): ReactNode {
  const t = useTranslations('timetable');
  const format = useFormatter();
  const now = useNow({ updateInterval: 60_000 });
  const mayChange = useMayChangeMeetings();
  const [editedId, setEditedId] = useState<string>();
  const edited = meetings.find((it) => it.id === editedId);
  const dateOf = (time: Date, zone = monday.zoneName ?? undefined): string | null =>
    DateTime.fromJSDate(time, { zone }).toISODate();
  const zones = [...new Set(meetings.map((it) => it.timeZone))];

  const days = Array.from({ length: 7 }, (_, index) => {
    const date = monday.plus({ days: index }).toISODate() ?? '';
    const own = meetings.filter((it) => dateOf(new Date(it.startsAt), it.timeZone) === date);
    const shut = closures.filter((it) => it.from <= date && date <= it.to);
    const title = format.dateTime(new Date(date), {
      weekday: 'short',
      day: 'numeric',
      month: 'short',
      timeZone: 'UTC',
    });
    if (index === 6 && own.length === 0) return null;
    return (
      <section
        key={date}
        className={classes.day}
        aria-label={title}
        aria-current={date === dateOf(now) ? 'date' : undefined}
      >
        <h2>{title}</h2>
        {shut.map(({ id, reason }) => (
          <Text key={id} size="sm" c="red" style={{ overflowWrap: 'anywhere' }}>
            {t('closedFor', { reason })}
          </Text>
        ))}
        {own.map((it) => (
          <MeetingCard
            key={it.id}
            meeting={it}
            now={now}
            edit={mayChange ? () => setEditedId(it.id) : undefined}
          />
        ))}
        {own.length + shut.length === 0 && <Hint>{t('free')}</Hint>}
      </section>
    );
  });
  return (
    <>
      <div className={classes.week}>{days}</div>
      {zones.length > 0 && <Hint>{t('clock', { zone: format.list(zones) })}</Hint>}
      {edited && <MeetingDialog meeting={edited} close={() => setEditedId(undefined)} />}
    </>
  );
}
