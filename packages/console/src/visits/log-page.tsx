import type { Input, LoggedVisit } from '@catraca/api-client';
import { Alert, Anchor, Stack, TextInput } from '@mantine/core';
import { History } from 'lucide-react';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { useGet, usePagedList } from '../api/queries.js';
import { RoomSelect } from '../rooms/names.js';
import { useAddressFields } from '../ui/address-state.js';
import { PagedTable } from '../ui/data-table.js';
import { ExportButtons } from '../ui/download-button.js';
import { DateField } from '../ui/fields.js';
import { Hint, PageHeader, Tiles } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import { Notes, VisitTimes } from './visit-table.js';

type Question = Record<'roomId' | 'date' | 'time' | 'until', string>;

/** A day, a minute, or a stretch of the day, which may run past midnight. Null if it is no date. */
function periodOf(
  { date, time, until }: Question,
  zone: string,
): { from: string; to: string } | null {
  const at = (clock: string): DateTime => DateTime.fromISO(`${date}T${clock}`, { zone });
  const start = at(time || '00:00');
  const last = at(until || time || '23:59');
  const end = (last < start ? last.plus({ days: 1 }) : last).endOf('minute');
  const [from, to] = [start.toUTC().toISO(), end.toUTC().toISO()];
  return from && to ? { from, to } : null;
}

function Student({ visit: { studentId, name } }: { visit: LoggedVisit }): ReactNode {
  const t = useTranslations('students');
  if (name === null) return t('removed');
  return (
    <Anchor component={Link} to={`/students/${studentId}`}>
      {name}
    </Anchor>
  );
}

function Log({ query }: Pick<Input<'/visits'>, 'query'>): ReactNode {
  const t = useTranslations('visits');
  const log = usePagedList('/visits', { query: { ...query, limit: 100 } });
  return (
    <PagedTable
      query={log}
      empty={<Empty icon={History} title={t('nobodyThen')} />}
      columns={[
        { title: t('student'), cell: (it) => <Student visit={it} /> },
        { title: t('matricula'), cell: (it) => it.matricula },
        { title: t('roomId'), cell: (it) => it.room },
        {
          title: t('when'),
          cell: (it) => <VisitTimes visit={it} timeZone={it.timeZone} />,
        },
        { title: t('notes'), cell: (it) => <Notes visit={it} /> },
      ]}
    />
  );
}

/** Who was in a room, and when. The question is on the room's clock, wherever the reader is. */
export default function VisitLogPage(): ReactNode {
  const t = useTranslations('visits');
  const [given, change] = useAddressFields(['roomId', 'date', 'time', 'until']);
  const { roomId } = given;
  const room = useGet('/rooms/{id}', { path: { id: roomId }, enabled: Boolean(roomId) });
  const campus = useGet('/campus', { enabled: !roomId });
  const place = roomId ? room : campus;
  const zone = place.data?.timeZone;
  const date = given.date || (DateTime.now().setZone(zone).toISODate() ?? '');
  const period = zone ? periodOf({ ...given, date }, zone) : null;
  const query = period && { roomId, ...period };
  return (
    <>
      <PageHeader title={t('title')} description={t('logHint')}>
        {query && <ExportButtons route="/visits" query={query} name={`visits-${date}`} />}
      </PageHeader>
      <Stack>
        <Tiles min="10rem">
          <RoomSelect
            required={false}
            value={roomId}
            onChange={({ target }) => change({ roomId: target.value })}
          />
          <DateField label={t('date')} date={date} choose={(it) => change({ date: it })} />
          {(['time', 'until'] as const).map((name) => (
            <TextInput
              key={name}
              type="time"
              label={t(name)}
              defaultValue={given[name]}
              onChange={({ target }) => change({ [name]: target.value })}
            />
          ))}
        </Tiles>
        <Loaded<{ timeZone: string }> query={place}>
          {({ timeZone }) => (
            <>
              <Hint>{t(roomId ? 'roomClock' : 'campusClock', { zone: timeZone })}</Hint>
              {query ? <Log query={query} /> : <Alert color="yellow">{t('badDate')}</Alert>}
            </>
          )}
        </Loaded>
      </Stack>
    </>
  );
}
