import {
  Allow,
  Caller,
  clock,
  Database,
  DAY_MS,
  groupBy,
  idField,
  mayUseConnection,
  pageSchema,
  refuseOtherConnection,
  Replies,
  type Credential,
  type Page,
} from '@catraca/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { sumBy } from 'es-toolkit';
import { z } from 'zod';
import { MOST_NAMED } from '../../campus/imports/import-kind.js';
import { FeedMeeting } from './synced.entities.js';

const RECENT_MS = 30 * DAY_MS;
const TITLES_NAMED = 5;

const querySchema = z.strictObject({ connection: idField.optional() });

const roomSchema = z
  .object({
    connection: z.string(),
    room: z.string().describe('As the feed writes it.'),
    meetings: z.int().describe('To come, or in the last 30 days.'),
    titles: z.array(z.string()).describe(`Of the first ${TITLES_NAMED} events.`),
  })
  .meta({ id: 'UnmatchedRoom' });
type UnmatchedRoom = z.infer<typeof roomSchema>;

type Sum = Record<'connection' | 'title' | 'unmatched', string> & { meetings: number | string };

@Controller('timetable/unmatched-rooms')
export class UnmatchedRoomsController {
  constructor(private readonly database: Database) {}

  @Get()
  @Allow('operator')
  @Replies(200, 'List the rooms that feeds name and that do not exist', pageSchema(roomSchema))
  async list(
    @Query({ schema: querySchema }) { connection: asked }: z.infer<typeof querySchema>,
    @Caller() caller: Credential,
  ): Promise<Page<UnmatchedRoom>> {
    if (asked) refuseOtherConnection(caller, asked);
    const sums = await this.database.read((session) =>
      session.query<Sum>(
        `SELECT f.connection, title, unmatched, COUNT(*) AS meetings FROM ${session.table(FeedMeeting)} f ` +
          'WHERE roomsSeen >= 0 AND endsAt > ? AND cancelled = 0 ' +
          'GROUP BY f.connection, unmatched, title ORDER BY f.connection, unmatched, title',
        [clock.now() - RECENT_MS],
      ),
    );
    const named = sums
      .filter(({ connection }) => (asked ?? connection) === connection)
      .filter(({ connection }) => mayUseConnection(caller, connection))
      .flatMap((sum) => sum.unmatched.split('\n').map((room) => ({ ...sum, room })));
    const items = [...groupBy(named, (it) => `${it.connection} ${it.room}`).values()].map(
      (own) => ({
        connection: own[0]?.connection ?? '',
        room: own[0]?.room ?? '',
        meetings: sumBy(own, (it) => Number(it.meetings)),
        titles: [...new Set(own.map((it) => it.title))].slice(0, TITLES_NAMED),
      }),
    );
    return { items: items.slice(0, MOST_NAMED), nextCursor: null };
  }
}
