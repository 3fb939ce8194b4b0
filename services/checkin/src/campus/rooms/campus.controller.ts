import { chooseCampusZone, readCampusZone, type CampusZone } from '@catraca/events';
import {
  Allow,
  Caller,
  Database,
  message,
  Platform,
  Problem,
  Replies,
  timeZoneField,
  Traced,
  type Credential,
  type Session,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { z } from 'zod';
import { audit } from '../../audit/audit.js';
import { revised } from '../rows.js';
import { Room } from './room.entity.js';
import { saveRooms } from './save-rooms.js';

const campusSchema = z
  .object({
    timeZone: z.string(),
    source: z
      .enum(['environment', 'chosen', 'machine'])
      .describe("CATRACA_TIME_ZONE, an administrator, or with neither, the server's machine."),
  })
  .meta({ id: 'Campus' });

const choiceSchema = z.strictObject({ timeZone: timeZoneField }).meta({ id: 'CampusChoice' });

async function moveRooms(session: Session, from: string, timeZone: string): Promise<void> {
  const ids = (await session.findBy(Room, 'timeZone', [from], ['id'])).map(({ id }) => id);
  const rooms = (await session.lock(Room, ids)).filter((room) => room.timeZone === from);
  await saveRooms(session, { changed: rooms.map((room) => revised(room, { timeZone })) });
}

@Controller('campus')
export class CampusController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  @Get()
  @Allow('staff', 'operator', 'viewer')
  @Replies(200, "Read the campus's time zone", campusSchema)
  read(): Promise<CampusZone> {
    return this.database.read((session) => readCampusZone(session, this.platform.settings));
  }

  @Put()
  @Allow('admin')
  @Replies(200, "Choose the campus's time zone. Rooms in the former one move to it", campusSchema)
  choose(
    @Body({ schema: choiceSchema }) { timeZone }: z.infer<typeof choiceSchema>,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<CampusZone> {
    return this.database.traced(trace, async (session) => {
      const former = await readCampusZone(session, this.platform.settings);
      if (former.source === 'environment') {
        throw new Problem(409, 'time_zone_fixed', "CATRACA_TIME_ZONE sets the campus's zone.");
      }
      await chooseCampusZone(session, timeZone);
      if (timeZone !== former.timeZone) await moveRooms(session, former.timeZone, timeZone);
      await audit(session, caller, {
        action: message('campus.edited', "Chose the campus's time zone"),
        subject: { type: 'campus' },
        before: { timeZone: former.timeZone },
        after: { timeZone },
      });
      return { timeZone, source: 'chosen' };
    });
  }
}
