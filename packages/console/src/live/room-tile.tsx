import { memo, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import type { LiveRoom } from './follow-rooms.js';
import classes from './room-tile.module.css';
import { seatsFree, stateOf } from './use-live-rooms.js';

/** Memoised: of 500 rooms, a change touches a few. */
export const RoomTile = memo(function RoomTile(props: {
  room: LiveRoom;
  isLink: boolean;
}): ReactNode {
  const { room, isLink } = props;
  const t = useTranslations('live');
  const format = useFormatter();
  const state = stateOf(room);
  const content = (
    <>
      <b>{room.code}</b>{' '}
      <span className={classes.count}>
        <strong>{format.number(room.occupancy)}</strong> / {format.number(room.capacity)}
      </span>{' '}
      <span className={classes.bar}>
        <span style={{ width: `${Math.min(100, (100 * room.occupancy) / room.capacity)}%` }} />
      </span>
      <span className={classes.state}>
        {state === 'open' || state === 'nearly-full'
          ? t('free', { count: seatsFree(room) })
          : t(state)}
      </span>
    </>
  );
  const look = { className: classes.tile, 'data-state': state };
  return isLink ? (
    <Link to={`/rooms/${room.roomId}`} {...look}>
      {content}
    </Link>
  ) : (
    <div {...look}>{content}</div>
  );
});
