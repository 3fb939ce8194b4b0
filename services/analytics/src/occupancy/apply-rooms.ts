import type { Handler } from '@catraca/events';
import { keepNewest } from '../keep-newest.js';
import { Room, RoomVersion } from './entities.js';

export const applyRooms: Handler<'RoomChanged'> = async (session, events) => {
  const states = events.map(({ data }) => data);
  await keepNewest(
    session,
    Room,
    states.map(({ roomId, changedAt, ...fields }) => ({ id: roomId, ...fields })),
  );
  await session.insertMissing(
    RoomVersion,
    states.map((state) => ({
      id: `${state.roomId}:${state.version}`,
      roomId: state.roomId,
      state,
    })),
  );
};
