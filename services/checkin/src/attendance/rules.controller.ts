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
import { isEqual } from 'es-toolkit';
import { z } from 'zod';
import { audit } from '../audit/audit.js';
import { rescheduleEveryRoom } from '../door/schedule/follow-timetable.js';
import { lockTimetable } from '../timetable/lock.js';
import { reviewEveryClass } from './risk/follow-timetable.js';
import {
  ChosenRules,
  readRules,
  ruleFields,
  rulesChoiceSchema,
  type Rules,
} from '../timetable/attendance-rules.js';

const rulesSchema = z
  .object({ ...ruleFields, version: z.int().describe('0 while they are the default ones.') })
  .meta({ id: 'AttendanceRules' });
type RulesView = z.infer<typeof rulesSchema>;

const present = ({ rules, version }: ChosenRules): RulesView => ({ ...rules, version });

@Controller('attendance/rules')
export class RulesController {
  constructor(private readonly database: Database) {}

  @Get()
  @Allow('staff', 'teacher', 'student', 'viewer')
  @Replies(200, "Read the campus's cut-offs and minimum attendance", rulesSchema)
  async read(): Promise<RulesView> {
    return present(await this.database.read(readRules));
  }

  @Put()
  @Allow('admin')
  @Replies(200, 'Set the cut-offs and the minimum attendance, for past meetings too', rulesSchema)
  choose(
    @IfMatch() expected: number | undefined,
    @Body({ schema: rulesChoiceSchema }) rules: Rules,
    @Caller() caller: Credential,
  ): Promise<RulesView> {
    return this.database.transaction(async (session) => {
      await lockTimetable(session);
      const before = await readRules(session);
      refuseStale(before, expected);
      if (isEqual(rules, before.rules)) return present(before);
      const after = { ...before, rules, version: before.version + 1 };
      await session.upsert(ChosenRules, [after]);
      await reviewEveryClass(session);
      await audit(session, caller, {
        action: message('attendance.rules_edited', 'Edited the rules of attendance'),
        subject: { type: 'campus' },
        before: before.rules,
        after: rules,
      });
      if (rules.earlyMinutes !== before.rules.earlyMinutes) await rescheduleEveryRoom(session);
      return present(after);
    });
  }
}
