import {
  Allow,
  Caller,
  Database,
  IfMatch,
  message,
  Problem,
  Replies,
  Traced,
  type Credential,
  type Trace,
} from '@catraca/platform';
import { Controller, Delete, Param } from '@nestjs/common';
import { audit } from '../audit/audit.js';
import { roomDeed } from '../campus/rooms/room-deeds.js';
import { Room, RoomClosing } from '../campus/rooms/room.entity.js';
import { announceRooms } from '../campus/rooms/save-rooms.js';
import { lockOne, revised } from '../campus/rows.js';
import { keepEarlierMatriculas } from '../campus/students/earlier-matriculas.js';
import { studentDeed } from '../campus/students/student-deeds.js';
import { Student } from '../campus/students/student.entity.js';
import { Visit } from '../campus/visits/visit.entity.js';
import { revokeTokensOf } from '../people/tokens.js';
import { removeStudent } from '../privacy/forget.js';
import { lockTimetable } from '../timetable/lock.js';
import { refuseBookedRoom } from '../timetable/refuse-booked-room.js';

/** Deleting a room or a student also ends their tokens. Visits are kept. */
@Controller()
export class DeletionsController {
  constructor(private readonly database: Database) {}

  @Delete('rooms/:id')
  @Allow('admin')
  @Replies(204, 'Delete an empty room and revoke its kiosks; its visits are kept')
  room(
    @Param('id') id: string,
    @IfMatch() version: number | undefined,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<void> {
    return this.database.traced(trace, async (session) => {
      await lockTimetable(session);
      const room = await lockOne(session, Room, id, 'room', version);
      if (room.occupancy > 0) {
        throw new Problem(409, 'room_occupied', "Check the room's occupants out first.");
      }
      await refuseBookedRoom(session, id);
      await session.delete(Room, [id]);
      await session.delete(RoomClosing, [id]);
      await revokeTokensOf(session, 'roomId', id);
      await announceRooms(session, [revised(room)], { deleted: true });
      const action = message('room.deleted', 'Deleted a room');
      await audit(session, caller, roomDeed(action, { before: room }));
    });
  }

  @Delete('students/:id')
  @Allow('admin')
  @Replies(204, 'Delete a student and revoke their tokens; their visits are kept')
  student(
    @Param('id') id: string,
    @IfMatch() version: number | undefined,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<void> {
    return this.database.traced(trace, async (session) => {
      const student = await lockOne(session, Student, id, 'student', version);
      if (await session.manager.existsBy(Visit, { openStudentId: id })) {
        throw new Problem(409, 'student_checked_in', 'Check the student out first.');
      }
      await removeStudent(session, student);
      await keepEarlierMatriculas(session, [{ before: student }]);
      const action = message('student.deleted', 'Deleted a student');
      await audit(session, caller, studentDeed(action, { before: student }));
    });
  }
}
