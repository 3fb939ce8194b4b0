import type { Meeting } from '@catraca/api-client';
import { Alert, Button, NativeSelect, TextInput } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useFullList } from '../api/queries.js';
import { byCode } from '../rooms/names.js';
import { Hint, Tiles } from '../ui/layout.js';

/** A meeting's place as it is typed, on the clock of `zone`. An empty id is no room. */
export interface PlaceDraft {
  zone: string;
  date: string;
  starts: string;
  ends: string;
  roomIds: string[];
}

export function draftOf({ startsAt, endsAt, rooms, timeZone: zone }: Meeting): PlaceDraft {
  const [start, end] = [DateTime.fromISO(startsAt, { zone }), DateTime.fromISO(endsAt, { zone })];
  return {
    zone,
    date: start.toFormat('yyyy-MM-dd'),
    starts: start.toFormat('HH:mm'),
    ends: end.toFormat('HH:mm'),
    roomIds: rooms.length > 0 ? rooms.map((it) => it.id) : [''],
  };
}

/** Only an evening's meeting ends on the next day. The server refuses any other that ends too early. */
export function placeOf({ zone, date, starts, ends, roomIds }: PlaceDraft): {
  startsAt: string;
  endsAt: string;
  roomIds: string[];
} {
  const at = (clock: string, days = 0): string =>
    DateTime.fromISO(`${date}T${clock}`, { zone }).plus({ days }).toUTC().toISO() ?? '';
  const isOvernight = starts >= '18:00' && ends <= '07:00';
  return {
    startsAt: at(starts),
    endsAt: at(ends, Number(isOvernight)),
    roomIds: roomIds.filter(Boolean),
  };
}

/** Two classes may share a room on purpose, so this only says so. */
function Clashes({
  draft,
  roomId,
  meetingId,
}: Omit<Props, 'change'> & { roomId: string }): ReactNode {
  const t = useTranslations('timetable');
  const { startsAt: from, endsAt: to } = placeOf(draft);
  const isWhole = draft.date >= '2' && Boolean(from) && from < to;
  const { data = [] } = useFullList('/meetings', { query: { roomId, from, to }, enabled: isWhole });
  const others = data.filter((it) => it.id !== meetingId && !it.cancelled && it.startsAt < to);
  const room = others[0]?.rooms.find((it) => it.id === roomId)?.code;
  if (!room) return null;
  const classes = others.map((it) => it.class).join(', ');
  return <Alert color="yellow">{t('roomTaken', { room, classes })}</Alert>;
}

interface Props {
  /** Of the meeting that is being moved. */
  meetingId?: string;
  draft: PlaceDraft;
  change: (draft: PlaceDraft) => void;
}

export function PlaceFields({ draft, change, meetingId }: Props): ReactNode {
  const t = useTranslations('timetable');
  const fields = useTranslations('timetableFields');
  const { data: rooms = [] } = useFullList('/rooms');
  const options = [
    { value: '', label: t('noRoom') },
    ...byCode(rooms).map((it) => ({ value: it.id, label: it.code })),
  ];
  function choose(at: number, id: string): void {
    const roomIds = draft.roomIds.with(at, id);
    change({
      ...draft,
      roomIds,
      zone: rooms.find((it) => it.id === roomIds[0])?.timeZone ?? draft.zone,
    });
  }
  return (
    <>
      <Tiles min="9rem">
        {(['date', 'starts', 'ends'] as const).map((name) => (
          <TextInput
            key={name}
            required
            type={name === 'date' ? 'date' : 'time'}
            label={fields(name)}
            value={draft[name]}
            onChange={({ target }) => change({ ...draft, [name]: target.value })}
          />
        ))}
        {draft.roomIds.map((id, at) => (
          <NativeSelect
            key={at}
            label={at === 0 ? fields('room') : t('roomNumber', { number: String(at + 1) })}
            data={options}
            value={id}
            onChange={({ target }) => choose(at, target.value)}
          />
        ))}
        {draft.roomIds.at(-1) && (
          <Button
            variant="subtle"
            mt="auto"
            onClick={() => change({ ...draft, roomIds: [...draft.roomIds, ''] })}
          >
            {t('anotherRoom')}
          </Button>
        )}
      </Tiles>
      {[...new Set(draft.roomIds)].map(
        (id) => id && <Clashes key={id} draft={draft} roomId={id} meetingId={meetingId} />,
      )}
      <Hint>{t('clock', { zone: draft.zone })}</Hint>
    </>
  );
}
