import type { Roll } from '@catraca/api-client';
import { Alert, Button, Group, Progress, Stack, Text } from '@mantine/core';
import { CalendarX, QrCode, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { Hours, Rooms } from '../timetable/wording.js';
import { DialogButton } from '../ui/dialog.js';
import { matches, SearchField } from '../ui/fields.js';
import { Hint, PageHeader } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import classes from './attendance.module.css';
import { MarkDialog } from './mark-dialog.js';
import { COLOURS, Day, registerPath, useLineNotes, type Line } from './parts.js';
import { RoomCode } from './room-code.js';

const LIVE_POLL_MS = 2000;
/** A late upload may still change a roll that is over. */
const POLL_MS = 30_000;

const countHere = ({ items }: Roll): number =>
  items.filter(({ status }) => status === 'present' || status === 'late').length;

function Lines({ roll, summary }: { roll: Roll; summary: string }): ReactNode {
  const t = useTranslations('attendance');
  const statuses = useTranslations('statuses');
  const notesOf = useLineNotes();
  const [search, setSearch] = useState('');
  const [chosen, choose] = useState<Line[]>();
  const { state, items, meeting } = roll;
  const unseen = items.filter(({ status }) => status === 'expected' || status === 'not_recorded');
  const isUnscanned = state === 'not_recorded' || state === 'by_hand';
  // Someone who scans while the dialog is open is no longer among "the others".
  const marking =
    chosen && chosen.length > 1
      ? unseen.filter((it) => chosen.some(({ studentId }) => studentId === it.studentId))
      : chosen;
  return (
    <Stack>
      {isUnscanned && <Alert color="yellow">{t('notRecordedHint')}</Alert>}
      {state !== 'not_recorded' && (
        <div>
          <Text fw={650} size="xl" role="status">
            {summary}
          </Text>
          <Progress value={(100 * countHere(roll)) / items.length} aria-label={summary} />
        </div>
      )}
      <Group gap="xs" justify="space-between">
        <SearchField label={t('search')} value={search} onChange={setSearch} />
        {state !== 'upcoming' && unseen.length > 1 && (
          <Button variant="default" onClick={() => choose(unseen)}>
            {t('markRest', { count: unseen.length })}
          </Button>
        )}
      </Group>
      <ul className={classes.rows}>
        {items
          .filter((it) => matches(search, it.name, it.matricula))
          .map((line) => (
            <li key={line.studentId}>
              <div>
                <Text fw={550}>{line.name}</Text>
                <Hint>{[line.matricula, ...notesOf(line, meeting.timeZone)].join(' · ')}</Hint>
              </div>
              <Button
                variant="light"
                color={COLOURS[line.status]}
                miw="7rem"
                px="xs"
                aria-label={t('markOf', { name: line.name, status: statuses(line.status) })}
                onClick={() => choose([line])}
              >
                {statuses(line.status)}
              </Button>
            </li>
          ))}
      </ul>
      {marking && marking.length > 0 && (
        <MarkDialog roll={roll} lines={marking} close={() => choose(undefined)} />
      )}
    </Stack>
  );
}

function Body({ roll, summary }: { roll: Roll; summary: string }): ReactNode {
  const t = useTranslations('attendance');
  if (roll.state === null)
    return <Empty icon={CalendarX} title={t('cancelled')} description={roll.meeting.reason} />;
  if (roll.state === 'forgotten') return <Empty icon={CalendarX} title={t('forgottenHint')} />;
  if (roll.items.length === 0)
    return <Empty icon={Users} title={t('nobodyEnrolled')} description={t('nobodyEnrolledHint')} />;
  return <Lines roll={roll} summary={summary} />;
}

function Sheet({ roll }: { roll: Roll }): ReactNode {
  const t = useTranslations('attendance');
  const { meeting, state, isOpen, items } = roll;
  const summary = t(state === 'upcoming' || state === 'under_way' ? 'hereSoFar' : 'hereOf', {
    here: countHere(roll),
    all: items.length,
  });
  const when = (
    <>
      <Day {...meeting} /> · <Hours meeting={meeting} /> · <Rooms meeting={meeting} />
    </>
  );
  return (
    <Stack maw="48rem" gap={0}>
      <PageHeader
        title={meeting.className}
        description={when}
        back={{ to: registerPath(meeting.class), label: t('registerOf', { code: meeting.class }) }}
      >
        {isOpen && meeting.rooms.length > 0 && (
          <DialogButton
            wide
            label={t('showCode')}
            title={t('code')}
            leftSection={<QrCode size={16} />}
          >
            {() => <RoomCode meeting={meeting} count={summary} />}
          </DialogButton>
        )}
      </PageHeader>
      <Body roll={roll} summary={summary} />
    </Stack>
  );
}

export default function RollPage(): ReactNode {
  const { id = '' } = useParams();
  const roll = useGet('/meetings/{id}/attendance', {
    path: { id },
    refetchInterval: ({ state }) => (state.data?.isOpen ? LIVE_POLL_MS : POLL_MS),
  });
  return <Loaded query={roll}>{(it) => <Sheet key={id} roll={it} />}</Loaded>;
}
