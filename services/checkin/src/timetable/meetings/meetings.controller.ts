import type { Deed } from '@catraca/events';
import {
  Allow,
  Caller,
  clock,
  Database,
  IfMatch,
  message,
  notFound,
  pageSchema,
  Platform,
  Problem,
  refuseStale,
  Replies,
  Traced,
  type Credential,
  type Message,
  type Page,
  type Session,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { audit } from '../../audit/audit.js';
import { refuseOtherBuilding } from '../../campus/rooms/own-rooms.js';
import { Room } from '../../campus/rooms/room.entity.js';
import { readEarlyMs } from '../attendance-rules.js';
import { getClass } from '../classes/classes.js';
import { refuseOtherClass } from '../classes/own-classes.js';
import { lockTimetable } from '../lock.js';
import { TimetableStore } from '../store.js';
import { decide, refuseBadTimes, refuseClosed } from './decide.js';
import { listMeetings } from './list-meetings.js';
import { Meeting } from './meeting.entity.js';
import {
  meetingChangesSchema,
  meetingQuerySchema,
  meetingSchema,
  newMeetingSchema,
  type MeetingChanges,
  type MeetingQuery,
  type MeetingView,
  type NewMeeting,
} from './meeting.schemas.js';
import { sortedRooms } from './places.js';
import { meetingPresenter } from './present-meetings.js';
import { newMeeting, type MeetingChange } from './settle.js';

export async function getMeeting(session: Session, id: string): Promise<Meeting> {
  const [meeting] = await session.findBy(Meeting, 'id', [id]);
  if (!meeting) throw notFound('meeting');
  return meeting;
}

async function refuseRooms(session: Session, caller: Credential, ids: string[]): Promise<void> {
  const rooms = await session.findBy(Room, 'id', ids, ['id']);
  if (rooms.length < new Set(ids).size) throw notFound('room');
  for (const id of ids) await refuseOtherBuilding(session, caller, id);
}

/** Its students would be counted twice. */
async function refuseTwin(session: Session, { id, classId, startsAt }: Meeting): Promise<void> {
  const where = 'WHERE classId = ? AND startsAt = ? AND id <> ? AND cancelledBy IS NULL';
  if ((await session.select(Meeting, where, [classId, startsAt, id], ['id'])).length === 0) return;
  const text = 'The class already meets at that time. Add the room to that meeting instead.';
  throw new Problem(409, 'class_meets_already', text);
}

function meetingDeed(action: Message, after: MeetingView, before?: MeetingView): Deed {
  const fieldsOf = ({ startsAt, endsAt, rooms, cancelled, reason }: MeetingView): object => ({
    startsAt,
    endsAt,
    rooms: rooms.map((it) => it.code),
    cancelled,
    reason,
  });
  const day = new Date(after.startsAt).toLocaleDateString('sv', { timeZone: after.timeZone });
  return {
    action,
    subject: { type: 'meeting', id: after.id, name: `${after.class}, ${day}` },
    before: before && fieldsOf(before),
    after: fieldsOf(after),
  };
}

function actionOf({ before, after }: MeetingChange): Message {
  if (!before) return message('meeting.created', 'Added a meeting');
  if (before.cancelledBy === after.cancelledBy) return message('meeting.moved', 'Moved a meeting');
  return after.cancelledBy
    ? message('meeting.cancelled', 'Cancelled a meeting')
    : message('meeting.reinstated', 'Brought back a cancelled meeting');
}

@Controller('meetings')
export class MeetingsController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly store: TimetableStore,
  ) {}

  @Get()
  @Allow('staff', 'teacher', 'viewer')
  @Replies(
    200,
    'List the meetings that overlap a period, earliest first',
    pageSchema(meetingSchema),
  )
  list(
    @Query({ schema: meetingQuerySchema }) query: MeetingQuery,
    @Caller() caller: Credential,
  ): Promise<Page<MeetingView>> {
    const audience = { caller, settings: this.platform.settings, roomId: query.roomId };
    return this.database.read((session) => listMeetings(session, query, audience));
  }

  @Get(':id')
  @Allow('staff', 'teacher', 'viewer')
  @Replies(200, 'Read a meeting', meetingSchema)
  get(@Param('id') id: string, @Caller() caller: Credential): Promise<MeetingView> {
    return this.database.read(async (it) => this.present(it, await getMeeting(it, id), caller));
  }

  @Post()
  @Allow('staff')
  @Replies(201, 'Add a meeting to a class, such as one that makes up for another', meetingSchema)
  create(
    @Body({ schema: newMeetingSchema }) { class: code, ...place }: NewMeeting,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<MeetingView> {
    refuseBadTimes(place);
    return this.database.traced(trace, async (session) => {
      await lockTimetable(session);
      await refuseRooms(session, caller, place.roomIds);
      const { id: classId } = await getClass(session, code);
      await refuseOtherClass(session, caller, classId);
      const roomIds = sortedRooms(place.roomIds);
      const meeting = newMeeting(classId, { ...place, roomIds, state: 'planned' });
      return this.save(session, { after: { ...meeting, decidedAt: clock.now() } }, caller, true);
    });
  }

  @Patch(':id')
  @Allow('staff')
  @Replies(200, 'Move, cancel or bring back a meeting. No import undoes it', meetingSchema)
  edit(
    @Param('id') id: string,
    @IfMatch() version: number,
    @Body({ schema: meetingChangesSchema }) changes: MeetingChanges,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<MeetingView> {
    return this.database.traced(trace, async (session) => {
      await lockTimetable(session);
      const before = await getMeeting(session, id);
      refuseStale(before, version);
      if (changes.roomIds) {
        // Nobody takes a meeting out of a room that they cannot see.
        for (const roomId of before.roomIds) await refuseOtherBuilding(session, caller, roomId);
        await refuseRooms(session, caller, changes.roomIds);
      }
      const after = decide(before, changes, clock.now(), await readEarlyMs(session));
      // Undoing a decision may leave the meeting to a closure.
      const mustTakePlace = after.decision !== null || after === before;
      return this.save(session, { before, after }, caller, mustTakePlace && !changes.cancelled);
    });
  }

  private async save(
    session: Session,
    draft: MeetingChange,
    caller: Credential,
    mustBeOpen: boolean,
  ): Promise<MeetingView> {
    const before = draft.before && (await this.present(session, draft.before, caller));
    const [change] = (await this.store.save(session, { meetings: [draft] })).meetings;
    const meeting = change?.after ?? draft.after;
    if (mustBeOpen) refuseClosed(meeting);
    const after = await this.present(session, meeting, caller);
    if (!change) return after;
    if (!after.cancelled) await refuseTwin(session, meeting);
    await audit(session, caller, meetingDeed(actionOf(change), after, before));
    return after;
  }

  private async present(
    session: Session,
    meeting: Meeting,
    caller: Credential,
  ): Promise<MeetingView> {
    const { settings } = this.platform;
    return (await meetingPresenter(session, [meeting], { caller, settings }))(meeting);
  }
}
