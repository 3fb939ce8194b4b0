import {
  Allow,
  Caller,
  Database,
  IfMatch,
  message,
  refuseStale,
  Replies,
  type Credential,
} from '@catraca/platform';
import { Body, Controller, Get, Put } from '@nestjs/common';
import { z } from 'zod';
import { audit } from '../../audit/audit.js';
import { lockTimetable } from '../lock.js';
import { readSlotTable, SLOTS_ID, slotsField, SlotTable, type Slot } from './slot-table.js';

const choiceSchema = z.strictObject({ slots: slotsField }).meta({ id: 'SlotChoice' });

const tableSchema = z
  .object({ slots: slotsField, version: z.int().describe('0 while the table is the default one.') })
  .meta({ id: 'SlotTable' });
type TableView = z.infer<typeof tableSchema>;

const inWords = (slots: Slot[]): Record<string, string> =>
  Object.fromEntries(slots.map(({ slot, starts, ends }) => [slot, `${starts}–${ends}`]));

@Controller('timetable/slots')
export class SlotsController {
  constructor(private readonly database: Database) {}

  @Get()
  @Allow('staff', 'viewer')
  @Replies(200, 'Read the times that SIGAA codes stand for', tableSchema)
  async read(): Promise<TableView> {
    const { slots, version } = await this.database.read(readSlotTable);
    return { slots, version };
  }

  @Put()
  @Allow('admin')
  @Replies(200, 'Set the times that SIGAA codes stand for in later imports', tableSchema)
  choose(
    @IfMatch() expected: number | undefined,
    @Body({ schema: choiceSchema }) { slots }: z.infer<typeof choiceSchema>,
    @Caller() caller: Credential,
  ): Promise<TableView> {
    return this.database.transaction(async (session) => {
      await lockTimetable(session);
      const before = await readSlotTable(session);
      refuseStale(before, expected);
      const version = before.version + 1;
      await session.upsert(SlotTable, [{ id: SLOTS_ID, slots, version }]);
      await audit(session, caller, {
        action: message('slots.edited', 'Edited the times of SIGAA codes'),
        subject: { type: 'campus' },
        before: inWords(before.slots),
        after: inWords(slots),
      });
      return { slots, version };
    });
  }
}
