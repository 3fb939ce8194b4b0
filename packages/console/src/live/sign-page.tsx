import { useDocumentTitle, useElementSize, useInterval } from '@mantine/hooks';
import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useNow, useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { useAddressState } from '../ui/address-state.js';
import { useWakeLock } from '../ui/device.js';
import { isIn } from './building-select.js';
import { CLASSES_POLL_MS, useClassLines } from './class-lines.js';
import classes from './sign.module.css';
import { seatsFree, stateOf, useLiveRooms } from './use-live-rooms.js';

const TURN_MS = 10_000;

/** The fewest columns that show every room, while a tile can still be read from down the corridor. */
function gridFor(count: number, width: number, height: number): [columns: number, rows: number] {
  const mostColumns = Math.max(1, Math.floor(width / Math.max(160, width / 6.5)));
  const rowsUnder = (columns: number): number =>
    Math.max(1, Math.floor(height / ((width / columns) * 0.62)));
  let columns = 1;
  while (columns < mostColumns && columns * rowsUnder(columns) < count) columns += 1;
  const rows = Math.max(1, Math.min(rowsUnder(columns), Math.ceil(count / columns)));
  return [Math.max(1, Math.min(columns, Math.ceil(count / rows))), rows];
}

/** Nobody scrolls a wall, so rooms that do not fit take turns. */
export default function SignPage(): ReactNode {
  const t = useTranslations('live');
  const format = useFormatter();
  const now = useNow({ updateInterval: TURN_MS });
  const [building] = useAddressState('building');
  const live = useLiveRooms();
  const timetable = useGet('/rooms/classes', {
    query: { building },
    refetchInterval: CLASSES_POLL_MS,
  });
  const linesOf = useClassLines();
  const { ref, width, height } = useElementSize<HTMLUListElement>();
  const [turn, setTurn] = useState(0);
  useInterval(() => setTurn((it) => it + 1), TURN_MS, { autoInvoke: true });
  useDocumentTitle(`${t('seatsFree')} · Catraca`);
  useWakeLock();

  const rooms = (live.rooms ?? []).filter((room) => isIn(building, room));
  const [columns, rows] = gridFor(rooms.length, width || 1, height);
  const pages = Math.max(1, Math.ceil(rooms.length / (columns * rows)));
  const first = (turn % pages) * columns * rows;
  // What was read before a failure may no longer be so.
  const booked = timetable.isError ? [] : (timetable.data?.items ?? []);
  const note = live.isLost ? t('reconnecting') : live.rooms && rooms.length === 0 && t('noRooms');
  return (
    <main className={classes.sign}>
      <header>
        <h1>
          {t('seatsFree')} <span>{building && (rooms[0]?.building ?? building)}</span>
        </h1>
        {pages > 1 && <span>{t('page', { page: (turn % pages) + 1, pages })}</span>}
        <time>{format.dateTime(now, 'time')}</time>
        <Link to="/live" aria-label={t('leaveSign')}>
          <X />
        </Link>
      </header>
      {note && <p role="alert">{note}</p>}
      <ul ref={ref} style={{ gridTemplate: `repeat(${rows}, 1fr) / repeat(${columns}, 1fr)` }}>
        {rooms.slice(first, first + columns * rows).map((room) => {
          const state = stateOf(room);
          const hasSeats = state === 'open' || state === 'nearly-full';
          const lines = linesOf(booked.find(({ roomId }) => roomId === room.roomId));
          return (
            <li key={room.roomId} data-state={state} data-booked={lines.length > 0 || undefined}>
              <b>{room.code}</b> {!building && <small>{room.building}</small>}{' '}
              <strong>{hasSeats ? format.number(seatsFree(room)) : t(state)}</strong>
              {lines.map((line) => (
                <em key={line}> {line}</em>
              ))}
            </li>
          );
        })}
      </ul>
    </main>
  );
}
