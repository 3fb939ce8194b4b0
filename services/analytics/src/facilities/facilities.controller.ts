import {
  Allow,
  Caller,
  Database,
  invalidField,
  message,
  Replies,
  type Credential,
} from '@catraca/platform';
import { Controller, Get, Query } from '@nestjs/common';
import type { z } from 'zod';
import { OpenTime } from '../reports/open-time.js';
import { toReply, type Reply, type Report } from '../reports/present.js';
import { reportSchema, scopeQuerySchema, type ScopeQuery } from '../reports/report.schemas.js';
import { readScope, type Scope } from '../reports/scope.js';
import { dateOfDay } from '../rollups/calendar.js';
import { Refresher } from '../rollups/refresher.js';
import {
  emptyMeetingSchema,
  roomUseSchema,
  smallerRoomSchema,
  unbookedUseSchema,
  type SmallerRoom,
} from './facilities.schemas.js';
import { readBookings, type Booking } from './read-bookings.js';
import { emptyMeetings, roomUse, unbookedUse } from './room-use.js';
import { RoomFinder } from './smaller-rooms.js';
import { surveyRooms, type Survey } from './survey.js';

/** The meetings of the whole range are held in memory. */
const MOST_DAYS = 366;

interface Asked {
  scope: Scope;
  /** The same days, with all the rooms that the caller may see. */
  campus: Scope;
  bookings: Map<string, Booking[]>;
  query: ScopeQuery;
}

function reply(name: string, schema: z.ZodObject, rows: Report['rows'], asked: Asked): Reply {
  return toReply(
    name,
    { columns: Object.keys(schema.shape), rows },
    asked.scope.range,
    asked.query,
  );
}

const latestFirst = (a: { startsAt: string }, b: { startsAt: string }): number =>
  Date.parse(b.startsAt) - Date.parse(a.startsAt);
const seatsSaved = (row: SmallerRoom): number => row.capacity - row.smallerCapacity;

@Controller('analytics/facilities')
export class FacilitiesController {
  constructor(
    private readonly database: Database,
    private readonly refresher: Refresher,
  ) {}

  @Get()
  @Allow('staff', 'viewer')
  @Replies(200, "Compare each room's timetable with its use", reportSchema(roomUseSchema))
  async rooms(
    @Query({ schema: scopeQuerySchema }) query: ScopeQuery,
    @Caller() caller: Credential,
  ): Promise<Reply> {
    const asked = await this.read(query, caller);
    const openTime = new OpenTime(asked.scope.range);
    const rows = await this.rows(asked, (survey) => roomUse(survey, openTime));
    rows.sort((a, b) => b.emptyHours - a.emptyHours);
    return reply('facilities', roomUseSchema, rows, asked);
  }

  @Get('empty')
  @Allow('staff', 'viewer')
  @Replies(200, 'List meetings whose room stood empty', reportSchema(emptyMeetingSchema))
  async empty(
    @Query({ schema: scopeQuerySchema }) query: ScopeQuery,
    @Caller() caller: Credential,
  ): Promise<Reply> {
    const asked = await this.read(query, caller);
    const rows = await this.rows(asked, emptyMeetings);
    return reply('booked-but-empty', emptyMeetingSchema, rows.sort(latestFirst), asked);
  }

  @Get('unbooked')
  @Allow('staff', 'viewer')
  @Replies(200, 'List when rooms were used with no booking', reportSchema(unbookedUseSchema))
  async unbooked(
    @Query({ schema: scopeQuerySchema }) query: ScopeQuery,
    @Caller() caller: Credential,
  ): Promise<Reply> {
    const asked = await this.read(query, caller);
    const rows = await this.rows(asked, unbookedUse);
    return reply('used-but-not-booked', unbookedUseSchema, rows.sort(latestFirst), asked);
  }

  @Get('smaller-rooms')
  @Allow('staff', 'viewer')
  @Replies(200, 'List classes that would fit a smaller, free room', reportSchema(smallerRoomSchema))
  async smallerRooms(
    @Query({ schema: scopeQuerySchema }) query: ScopeQuery,
    @Caller() caller: Credential,
  ): Promise<Reply> {
    const asked = await this.read(query, caller);
    const finder = new RoomFinder(asked.campus, asked.bookings);
    const rows = await this.rows(asked, (survey) => finder.forClassesOf(survey));
    rows.sort((a, b) => seatsSaved(b) - seatsSaved(a));
    return reply('smaller-rooms', smallerRoomSchema, rows, asked);
  }

  private async read(query: ScopeQuery, caller: Credential): Promise<Asked> {
    const scope = await readScope(this.database, query, caller);
    if (scope.range.to - scope.range.from >= MOST_DAYS) {
      const text = `must be within ${MOST_DAYS} days of to`;
      throw invalidField('from', message('range_too_long', text, { most: MOST_DAYS }));
    }
    await this.refresher.catchUp();
    const { from, to } = scope.range;
    const everywhere = scopeQuerySchema.parse({ from: dateOfDay(from), to: dateOfDay(to) });
    const campus = await readScope(this.database, everywhere, caller);
    return { scope, campus, query, bookings: await readBookings(this.database, scope.range) };
  }

  private async rows<Row>(
    { scope, campus, bookings }: Asked,
    rowsOf: (survey: Survey) => Row[] | Promise<Row[]>,
  ): Promise<Row[]> {
    const parts: Row[][] = [];
    for await (const survey of surveyRooms(this.database, scope, campus, bookings))
      parts.push(await rowsOf(survey));
    return parts.flat();
  }
}
