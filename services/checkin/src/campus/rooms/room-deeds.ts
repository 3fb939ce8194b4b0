import type { Deed } from '@catraca/events';
import type { Message } from '@catraca/platform';
import type { Room } from './room.entity.js';
import { presentRoom } from './room.schemas.js';

const fieldsOf = (room: Room): object => ({ ...presentRoom(room), occupancy: undefined });

/** A change of a room, for the audit trail. */
export function roomDeed(
  action: Message,
  { before, after }: { before?: Room; after?: Room },
): Deed {
  const room = after ?? before;
  return {
    action,
    subject: { type: 'room', id: room?.id, name: room?.code },
    before: before && fieldsOf(before),
    after: after && fieldsOf(after),
  };
}
