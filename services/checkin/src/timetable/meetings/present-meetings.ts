import { readCampusZone } from '@catraca/events';
import { byId, isoTime, type Credential, type Session, type Settings } from '@catraca/platform';
import { ownRoomIds } from '../../campus/rooms/own-rooms.js';
import { Room } from '../../campus/rooms/room.entity.js';
import { Class } from '../classes/class.entity.js';
import { Closure } from '../closures/closure.entity.js';
import type { Meeting } from './meeting.entity.js';
import type { MeetingView } from './meeting.schemas.js';
import { intendedPlace, isSamePlace } from './places.js';

export interface Audience {
  caller: Credential;
  settings: Pick<Settings, 'timeZone'>;
  /** The room that they asked about. */
  roomId?: string;
}

/** Reads what it takes to show these meetings. Rooms in other buildings than the caller's are left out. */
export async function meetingPresenter(
  session: Session,
  meetings: Meeting[],
  { caller, settings, roomId }: Audience,
): Promise<(meeting: Meeting) => MeetingView> {
  const roomIds = meetings.flatMap((it) => it.roomIds);
  const classIds = meetings.map((it) => it.classId);
  const closureIds = meetings.flatMap((it) => it.closureId ?? []);
  const [rooms, classes, closures, campus, own] = await Promise.all([
    session.findBy(Room, 'id', roomIds, ['id', 'code', 'timeZone']).then(byId),
    session.findBy(Class, 'id', classIds).then(byId),
    session.findBy(Closure, 'id', closureIds).then(byId),
    readCampusZone(session, settings),
    ownRoomIds(session, caller),
  ]);
  const visible = (ids: string[]): string[] => ids.filter((id) => own?.includes(id) ?? true);

  return (meeting) => {
    const { id, classId, listed, cancelledBy, closureId, decision, version } = meeting;
    const shown = visible(meeting.roomIds).map((it) => ({
      id: it,
      code: rooms.get(it)?.code ?? null,
    }));
    shown.sort((a, b) => (a.code ?? '').localeCompare(b.code ?? ''));
    const first = roomId ?? shown[0]?.id ?? null;
    const wasMoved = !isSamePlace(intendedPlace(meeting), listed);
    return {
      id,
      class: classes.get(classId)?.code ?? '',
      className: classes.get(classId)?.name ?? '',
      roomId: first,
      rooms: shown,
      timeZone: rooms.get(first ?? '')?.timeZone ?? campus.timeZone,
      startsAt: isoTime(meeting.startsAt),
      endsAt: isoTime(meeting.endsAt),
      cancelled: cancelledBy !== null,
      cancelledBy,
      reason: closures.get(closureId ?? '')?.reason ?? decision?.reason ?? null,
      movedFrom: wasMoved
        ? {
            startsAt: isoTime(listed.startsAt),
            endsAt: isoTime(listed.endsAt),
            roomIds: visible(listed.roomIds),
          }
        : null,
      version,
    };
  };
}
