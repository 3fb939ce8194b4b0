import { buildingKey, readCampusZone, worksIn, type Deed } from '@catraca/events';
import {
  Allow,
  byId,
  Caller,
  clock,
  Database,
  message,
  newId,
  notFound,
  pageSchema,
  Platform,
  Replies,
  toPage,
  Traced,
  type Credential,
  type Message,
  type Page,
  type Session,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import { Between } from 'typeorm';
import { audit } from '../../audit/audit.js';
import { Room } from '../../campus/rooms/room.entity.js';
import { revised } from '../../campus/rows.js';
import { daysAnywhere } from '../days.js';
import { lockTimetable } from '../lock.js';
import { Meeting } from '../meetings/meeting.entity.js';
import { TimetableStore } from '../store.js';
import { Closure } from './closure.entity.js';
import {
  addedClosureSchema,
  closureQuerySchema,
  closureSchema,
  newClosureSchema,
  presentClosure,
  type AddedClosure,
  type ClosureQuery,
  type ClosureView,
  type NewClosure,
} from './closure.schemas.js';
import { ClosureSettler } from './settle-closures.js';

async function present(session: Session, closure: Closure): Promise<ClosureView> {
  const [room] = await session.findBy(Room, 'id', [closure.roomId ?? ''], ['code']);
  return presentClosure(closure, room?.code);
}

/** As its rooms spell it. A misspelt name would close nothing. */
async function buildingNamed(session: Session, name: string): Promise<string> {
  const select = `SELECT DISTINCT building FROM ${session.table(Room)} WHERE building IS NOT NULL`;
  const all = await session.query<{ building: string }>(`${select} ORDER BY building`, []);
  const found = all.find(({ building }) => buildingKey(building) === buildingKey(name));
  if (!found) throw notFound('building');
  return found.building;
}

function closureDeed(action: Message, side: 'before' | 'after', view: ClosureView): Deed {
  const { id, roomId, ...fields } = view;
  return { action, subject: { type: 'closure', id, name: view.reason }, [side]: fields };
}

@Controller('closures')
export class ClosuresController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly store: TimetableStore,
    private readonly settler: ClosureSettler,
  ) {}

  @Get()
  @Allow('staff', 'teacher', 'viewer')
  @Replies(200, 'List closures, earliest first', pageSchema(closureSchema))
  list(
    @Query({ schema: closureQuerySchema }) query: ClosureQuery,
    @Caller() caller: Credential,
  ): Promise<Page<ClosureView>> {
    const { from = '', to = '9', cursor = '' } = query;
    const cursorOf = ({ firstDay, id }: Closure): string => `${firstDay}_${id}`;
    return this.database.read(async (session) => {
      const clauses = 'WHERE lastDay >= ? AND firstDay <= ? AND deleted = 0 ORDER BY firstDay, id';
      const all = await session.select(Closure, clauses, [from, to]);
      const roomIds = all.flatMap((it) => it.roomId ?? []);
      const rooms = byId(await session.findBy(Room, 'id', roomIds, ['id', 'code', 'building']));
      const isOwn = ({ roomId, building }: Closure): boolean =>
        roomId
          ? worksIn(caller, rooms.get(roomId)?.building ?? null)
          : !building || worksIn(caller, building);
      const shown = all.filter((it) => cursorOf(it) > cursor && isOwn(it));
      const show = (it: Closure): ClosureView =>
        presentClosure(it, rooms.get(it.roomId ?? '')?.code);
      return toPage(shown, query, show, cursorOf);
    });
  }

  @Post()
  @Allow('admin')
  @Replies(201, 'Close the campus, a building or a room for some days', addedClosureSchema)
  async create(
    @Body({ schema: newClosureSchema }) fields: NewClosure,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<AddedClosure> {
    const [closure, view] = await this.database.traced(trace, async (session) => {
      await lockTimetable(session);
      const added = await this.newClosure(session, fields);
      const shown = await present(session, added);
      if (added.roomId && !shown.room) throw notFound('room');
      await this.store.save(session, { closures: [added] });
      const action = message('closure.created', 'Added a closure');
      await audit(session, caller, closureDeed(action, 'after', shown));
      return [added, shown] as const;
    });
    await this.settler.settle(closure, trace);
    const { start, end } = daysAnywhere(closure.firstDay, closure.lastDay);
    const cancelledMeetings = await this.database.read(({ manager }) =>
      manager.countBy(Meeting, { startsAt: Between(start, end), closureId: closure.id }),
    );
    return { ...view, cancelledMeetings };
  }

  @Delete(':id')
  @Allow('admin')
  @Replies(204, 'Delete a closure, which brings back the meetings that it cancelled')
  async delete(
    @Param('id') id: string,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<void> {
    const closure = await this.database.traced(trace, async (session) => {
      await lockTimetable(session);
      const [stored] = await session.findBy(Closure, 'id', [id]);
      if (!stored || stored.deleted) throw notFound('closure');
      const deleted = revised(stored, { deleted: true, settled: false });
      await this.store.save(session, { closures: [deleted] });
      const action = message('closure.deleted', 'Deleted a closure');
      await audit(session, caller, closureDeed(action, 'before', await present(session, stored)));
      return deleted;
    });
    await this.settler.settle(closure, trace);
  }

  private async newClosure(session: Session, fields: NewClosure): Promise<Closure> {
    const now = clock.now();
    return {
      id: newId(),
      firstDay: fields.from,
      lastDay: fields.to,
      reason: fields.reason,
      building: fields.building ? await buildingNamed(session, fields.building) : null,
      roomId: fields.roomId ?? null,
      timeZone: (await readCampusZone(session, this.platform.settings)).timeZone,
      deleted: false,
      settled: false,
      createdAt: now,
      updatedAt: now,
      version: 1,
    };
  }
}
