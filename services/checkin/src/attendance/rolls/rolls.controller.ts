import {
  Allow,
  Caller,
  Database,
  Platform,
  Replies,
  type Credential,
  type Session,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { lockTimetable } from '../../timetable/lock.js';
import { getMeeting } from '../../timetable/meetings/meetings.controller.js';
import { meetingPresenter } from '../../timetable/meetings/present-meetings.js';
import { markStudents } from './mark-students.js';
import { isOpen } from './opening.js';
import { readRolls } from './read-rolls.js';
import {
  newMarksSchema,
  presentLine,
  rollSchema,
  type NewMarks,
  type RollView,
} from './roll.schemas.js';

@Controller('meetings/:id')
export class RollsController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  @Get('attendance')
  @Allow('staff', 'teacher')
  @Replies(200, "Read a meeting's roll, with the scans up to this moment", rollSchema)
  read(@Param('id') id: string, @Caller() caller: Credential): Promise<RollView> {
    return this.database.read((session) => this.present(session, id, caller));
  }

  @Post('marks')
  @Allow('staff', 'teacher')
  @Replies(200, 'Mark or excuse students at a meeting, whatever the scans say', rollSchema)
  mark(
    @Param('id') id: string,
    @Body({ schema: newMarksSchema }) marks: NewMarks,
    @Caller() caller: Credential,
  ): Promise<RollView> {
    return this.database.transaction(async (session) => {
      await lockTimetable(session);
      await markStudents(session, await getMeeting(session, id), marks, caller);
      return this.present(session, id, caller);
    });
  }

  private async present(session: Session, id: string, caller: Credential): Promise<RollView> {
    const meeting = await getMeeting(session, id);
    const { now, rules, students, rolls } = await readRolls(session, meeting.classId, id);
    const [roll] = rolls;
    const { settings } = this.platform;
    return {
      meeting: (await meetingPresenter(session, [meeting], { caller, settings }))(meeting),
      state: roll?.state ?? null,
      isOpen: isOpen(meeting, rules, now),
      items: students.flatMap(({ id: studentId, matricula, name }) => {
        const line = roll?.lines.get(studentId);
        return line ? { studentId, matricula, name, ...presentLine(line) } : [];
      }),
    };
  }
}
