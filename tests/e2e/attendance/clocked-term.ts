import { randomUUID } from 'node:crypto';
import { messagesIn, OutboxRow } from '@catraca/events';
import { clock, idsOf, openDatabase, Problem } from '@catraca/platform';
import { readRegister } from '../../../services/checkin/src/attendance/registers/read-register.js';
import { keepAttendanceInStep } from '../../../services/checkin/src/attendance/risk/follow-timetable.js';
import { readStandings } from '../../../services/checkin/src/attendance/risk/read-at-risk.js';
import { reviewClass } from '../../../services/checkin/src/attendance/risk/review-class.js';
import { RollsController } from '../../../services/checkin/src/attendance/rolls/rolls.controller.js';
import { RulesController } from '../../../services/checkin/src/attendance/rules.controller.js';
import { newRoom, saveRooms } from '../../../services/checkin/src/campus/rooms/save-rooms.js';
import {
  newStudent,
  saveStudents,
} from '../../../services/checkin/src/campus/students/save-students.js';
import { Student } from '../../../services/checkin/src/campus/students/student.entity.js';
import {
  lockVisit,
  storeCorrection,
} from '../../../services/checkin/src/door/corrections/store-correction.js';
import { GroupCommit } from '../../../services/checkin/src/door/live/group-commit.js';
import { inLockOrder } from '../../../services/checkin/src/door/lock-order.js';
import { recordScans } from '../../../services/checkin/src/door/offline/record-scans.js';
import { keepDoorsInStep } from '../../../services/checkin/src/door/schedule/follow-timetable.js';
import { checkin } from '../../../services/checkin/src/index.js';
import { attendance } from '../../../services/checkin/src/privacy/personal-data/attendance.js';
import { visits } from '../../../services/checkin/src/privacy/personal-data/visits.js';
import { getClass } from '../../../services/checkin/src/timetable/classes/classes.js';
import { Enrolment } from '../../../services/checkin/src/timetable/enrolments/enrolment.entity.js';
import { TimetableImportController } from '../../../services/checkin/src/timetable/imports/import.controller.js';
import { lockTimetable } from '../../../services/checkin/src/timetable/lock.js';
import { Meeting } from '../../../services/checkin/src/timetable/meetings/meeting.entity.js';
import { MeetingsController } from '../../../services/checkin/src/timetable/meetings/meetings.controller.js';
import { TimetableStore } from '../../../services/checkin/src/timetable/store.js';
import { CLASSES, DAY, DAYS, STUDENTS, TIMETABLE } from './model.js';

const settings = { maxStayMs: 12 * 3_600_000, guessesPerMinute: 20, retentionMs: 730 * 86_400_000 };
const platform = { settings };
const caller = { id: 'desk', role: 'admin' };
const store = new TimetableStore([keepAttendanceInStep, keepDoorsInStep]);
const WEEKDAYS = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];

/** Check-in on a real database, in this process, so that the test can set its clock. It speaks the model's terms. */
export class ClockedTerm {
  private monday;
  private door;
  private rooms;
  private students;
  private classes;

  private constructor(private readonly database) {}

  static open = async (where) => new ClockedTerm(await openDatabase(where, checkin));
  close = () => this.database.close();

  private time = (minute) => Date.parse(this.monday) + minute * 60_000;
  private setClock = (minute) => (clock.now = () => this.time(minute));

  /** With new rooms, students and classes, which come from a spreadsheet. */
  async begin(monday, { rules, enrolments }) {
    const { database } = this;
    this.monday = monday;
    this.setClock(0);
    this.door = new GroupCommit(database, { cache: () => undefined }, platform);
    this.rooms = [0, 1].map(() => newRoom({ code: randomUUID(), capacity: 9 }, 'Europe/London'));
    this.students = Array.from({ length: STUDENTS }, (_, n) =>
      newStudent({ matricula: randomUUID(), name: String(n) }),
    );
    await database.transaction(async (session) => {
      await saveRooms(session, { created: this.rooms });
      await saveStudents(session, { created: this.students });
    });
    await new RulesController(database).choose(undefined, rules, caller);

    const term = randomUUID();
    const last = new Date(this.time((DAYS - 1) * DAY)).toISOString().slice(0, 10);
    const rows = TIMETABLE.map(([code, room, days, ...times]) => [
      code + term,
      this.rooms[room].code,
      days.map((it) => WEEKDAYS[it]).join(' '),
      ...times,
      monday,
      last,
    ]);
    const file = Buffer.from(['class,room,days,starts,ends,from,to', ...rows].join('\n'));
    await new TimetableImportController(
      database,
      platform,
      { run: (work) => work() },
      store,
    ).import(file, {}, caller);
    await database.transaction(async (session) => {
      await lockTimetable(session);
      this.classes = {};
      for (const code of CLASSES) this.classes[code] = await getClass(session, code + term);
      const enrolled = enrolments.map(({ code, student, from, to }) => ({
        ...{
          id: randomUUID(),
          classId: this.classes[code].id,
          studentId: this.students[student].id,
        },
        ...{
          startsAt: from ? this.time(from) : null,
          endsAt: to ? this.time(to) : null,
          origin: 'staff',
        },
      }));
      await session.insert(Enrolment, enrolled);
      await store.save(session, { classIds: idsOf(Object.values(this.classes)) });
    });
  }

  /** Returns whether the step was accepted. */
  async take(step) {
    this.setClock(step.heardAt);
    try {
      return (
        (await this[step.does === 'in' || step.does === 'out' ? 'scan' : step.does](step)) !== false
      );
    } catch (error) {
      if (error instanceof Problem && error.status === 409) return false;
      throw error;
    }
  }

  /** Two replicas at once. Returns what a class then shows, and the events that it sent. */
  async outcome(code, minute) {
    this.setClock(minute);
    const { id } = this.classes[code];
    await Promise.all([1, 2].map(() => this.database.transaction((it) => reviewClass(it, id))));
    const numberOf = ({ studentId }) => this.students.findIndex((it) => it.id === studentId);
    return this.database.transaction(async (session) => {
      const { items } = await readRegister(session, this.classes[code], settings);
      const listed = await readStandings(session, { classIds: [id], endsAfter: 0 }, STUDENTS);
      const sent = await session.select(OutboxRow, '', []);
      await session.delete(OutboxRow, idsOf(sent));
      const events = sent
        .flatMap(messagesIn)
        .map(({ payload }) => JSON.parse(payload))
        .filter(({ type }) => type === 'ThresholdCrossed');
      return {
        register: items.map((it) => ({ ...it, student: numberOf(it) })),
        listed: listed.map((it) => [numberOf(it), it.figures.percentage]).sort(),
        events: events.map(({ data }) => [numberOf(data), data.atRisk, data.overLimit]).sort(),
      };
    });
  }

  async expireBefore(minute) {
    for (const kind of [visits, attendance])
      while (await kind.expire(this.database, this.time(minute)));
  }

  private async scan({ does, student, room, at, isLate }) {
    const identity = { method: null, value: this.students[student].id };
    const request = { direction: does, roomId: this.rooms[room].id, identity, caller };
    if (!isLate) return !(await this.door.submit(request)).reason;
    const scan = {
      ...request,
      scannedAt: this.time(at),
      key: { id: randomUUID(), fingerprint: '' },
    };
    await inLockOrder(this.database, undefined, (it) => recordScans(it, [scan], settings));
  }

  private async visit(step) {
    const studentId = this.students[step.student].id;
    const fields = {
      roomId: this.rooms[step.room].id,
      checkedInAt: this.time(step.at),
      checkedOutAt: this.time(step.until),
    };
    step.stored = await inLockOrder(this.database, undefined, async (session) => {
      await session.lock(Student, [studentId]);
      return storeCorrection(
        session,
        settings,
        { studentId, ...fields, reason: 'From paper', caller },
        fields,
      );
    });
  }

  private async void({ visit: { stored } }) {
    if (!stored) return false;
    await inLockOrder(this.database, undefined, async (session) =>
      storeCorrection(session, settings, {
        ...(await lockVisit(session, stored.id)),
        reason: 'A mistake',
        caller,
      }),
    );
  }

  private async mark({ meeting, student, status }) {
    const marks = { studentIds: [this.students[student].id], status, reason: 'Seen' };
    await new RollsController(this.database, platform).mark(
      (await this.find(meeting)).id,
      marks,
      caller,
    );
  }

  private async cancel({ meeting }) {
    const { id, version } = await this.find(meeting);
    await new MeetingsController(this.database, platform, store).edit(
      id,
      version,
      { cancelled: true },
      caller,
    );
  }

  private async find({ code, from }) {
    const values = [this.classes[code].id, this.time(from)];
    return (
      await this.database.read((it) =>
        it.select(Meeting, 'WHERE classId = ? AND startsAt = ?', values),
      )
    )[0];
  }
}
