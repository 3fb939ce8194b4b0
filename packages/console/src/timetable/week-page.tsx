import type { Closure, Room } from '@catraca/api-client';
import { ActionIcon, Button, Group, Stack } from '@mantine/core';
import { CalendarDays, CalendarOff, ChevronLeft, ChevronRight } from 'lucide-react';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { useFullList, useGet } from '../api/queries.js';
import { isIn } from '../live/building-select.js';
import { byCode, RoomSelect } from '../rooms/names.js';
import { useAddressFields } from '../ui/address-state.js';
import { DateField } from '../ui/fields.js';
import { PageHeader, Tiles } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import { ClassField } from './class-field.js';
import { ImportButton, NoClasses } from './no-classes.js';
import { SlotsButton } from './slots.js';
import { Week } from './week.js';
import { TimetableWording } from './wording.js';

/** With no room, only what shuts the whole campus. */
function shuts({ roomId, building }: Closure, room?: Room): boolean {
  if (roomId) return roomId === room?.id;
  return !building || (room !== undefined && isIn(building, room));
}

function Meetings(props: { monday: DateTime; room?: Room; code: string }): ReactNode {
  const { monday, room, code } = props;
  // A day more at each end, since a class's rooms may be in another zone than the campus.
  const [from = '', to = ''] = [-1, 7].map((it) => monday.plus({ days: it }).toISODate() ?? '');
  const days = { from, to };
  const meetings = useFullList('/meetings', { query: { ...days, roomId: room?.id, class: code } });
  const { data: closures = [] } = useFullList('/closures', { query: days });
  return (
    <Loaded query={meetings}>
      {(all) => (
        <Week monday={monday} meetings={all} closures={closures.filter((it) => shuts(it, room))} />
      )}
    </Loaded>
  );
}

function Chooser({ rooms, campusZone }: { rooms: Room[]; campusZone: string }): ReactNode {
  const t = useTranslations('timetable');
  const [{ roomId, class: code, date }, change] = useAddressFields(['roomId', 'class', 'date']);
  // A whole campus's week is too much to show, so the page opens on a room.
  const room = roomId || code ? rooms.find(({ id }) => id === roomId) : byCode(rooms)[0];
  const zone = room?.timeZone ?? campusZone;
  const asked = DateTime.fromISO(date, { zone });
  const monday = (asked.isValid ? asked : DateTime.now().setZone(zone)).startOf('week');
  const step = (weeks: number): void => change({ date: monday.plus({ weeks }).toISODate() ?? '' });
  return (
    <Stack>
      <div className="screen-only">
        <Tiles min="13rem">
          <RoomSelect
            required={false}
            value={room?.id ?? ''}
            onChange={({ target }) =>
              change({ roomId: target.value || 'any', class: target.value ? '' : code })
            }
          />
          <ClassField code={code} choose={(it) => change({ class: it, roomId: '' })} />
          <DateField
            label={t('week')}
            date={monday.toISODate() ?? ''}
            choose={(it) => change({ date: it })}
          />
          <Group gap="xs" mt="auto" wrap="nowrap">
            <ActionIcon
              variant="default"
              size={36}
              aria-label={t('earlier')}
              onClick={() => step(-1)}
            >
              <ChevronLeft size={18} />
            </ActionIcon>
            <Button variant="default" flex={1} px="xs" onClick={() => change({ date: '' })}>
              {t('thisWeek')}
            </Button>
            <ActionIcon variant="default" size={36} aria-label={t('later')} onClick={() => step(1)}>
              <ChevronRight size={18} />
            </ActionIcon>
          </Group>
        </Tiles>
      </div>
      {room || code ? (
        <Meetings monday={monday} room={room} code={code} />
      ) : (
        <Empty icon={CalendarDays} title={t('chooseOne')} />
      )}
    </Stack>
  );
}

export default function WeekPage(): ReactNode {
  const t = useTranslations('timetable');
  const [campus, rooms] = [useGet('/campus'), useFullList('/rooms')];
  const { data: classes } = useGet('/classes', { query: { limit: 1 } });
  const isEmpty = classes?.items.length === 0;
  return (
    <TimetableWording>
      <PageHeader title={t('title')} description={t('description')}>
        <Button
          component={Link}
          to="/closures"
          variant="default"
          leftSection={<CalendarOff size={16} />}
        >
          {t('closures')}
        </Button>
        <SlotsButton />
        {!isEmpty && <ImportButton />}
      </PageHeader>
      {isEmpty ? (
        <NoClasses />
      ) : (
        <Loaded query={campus}>
          {({ timeZone }) => (
            <Loaded query={rooms}>{(all) => <Chooser rooms={all} campusZone={timeZone} />}</Loaded>
          )}
        </Loaded>
      )}
    </TimetableWording>
  );
}
