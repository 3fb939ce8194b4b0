import { randomUUID } from 'node:crypto';
import { messagesIn, OutboxRow, WEEKDAYS } from '@catraca/events';
import { clock, groupBy, openDatabase } from '@catraca/platform';
import { FacilitiesController } from '../../../services/analytics/src/facilities/facilities.controller.js';
import { analytics } from '../../../services/analytics/src/index.js';
import { ReportsController } from '../../../services/analytics/src/reports/reports.controller.js';
import { Refresher } from '../../../services/analytics/src/rollups/refresher.js';
import { Room } from '../../../services/checkin/src/campus/rooms/room.entity.js';
import { newRoom, saveRooms } from '../../../services/checkin/src/campus/rooms/save-rooms.js';
import {
  newStudent,
  saveStudents,
} from '../../../services/checkin/src/campus/students/save-students.js';
import { listEvacuation } from '../../../services/checkin/src/campus/visits/evacuation.controller.js';
import { Visit } from '../../../services/checkin/src/campus/visits/visit.entity.js';
import { GroupCommit } from '../../../services/checkin/src/door/live/group-commit.js';
import { inLockOrder } from '../../../services/checkin/src/door/lock-order.js';
import { recordScans } from '../../../services/checkin/src/door/offline/record-scans.js';
import { keepDoorsInStep } from '../../../services/checkin/src/door/schedule/follow-timetable.js';
import { closeOverdue, emptyRoom } from '../../../services/checkin/src/door/seats/end-visits.js';
import { checkin } from '../../../services/checkin/src/index.js';
import { announceTimetable } from '../../../services/checkin/src/timetable/announce.js';
import { Enrolment } from '../../../services/checkin/src/timetable/enrolments/enrolment.entity.js';
import { lockTimetable } from '../../../services/checkin/src/timetable/lock.js';
import { applyOffer } from '../../../services/checkin/src/timetable/sources/apply-offer.js';
import { TimetableStore } from '../../../services/checkin/src/timetable/store.js';
import { END, ROOMS, STUDENTS } from './model.js';

const settings = { maxStayMs: 12 * 3_600_000, guessesPerMinute: 20, retentionMs: 730 * 86_400_000 };
const caller = { id: 'desk', role: 'staff' };
const store = new TimetableStore([announceTimetable, keepDoorsInStep]);
const onTheHour = (hour) => `${String(hour).padStart(2, '0')}:00`;

/** Check-in and analytics on real databases, in this process, so that the test can set their clock. */
export class ClockedCampus {
  private midnight = Date.parse('2026-03-02');
  private building;
  rooms;
  students;
  private readonly door;

  private constructor(
    readonly checkinDb,
    private readonly analyticsDb,
  ) {
    this.door = new GroupCommit(checkinDb, { cache: () => undefined }, { settings });
  }

  static async open(where) {
    return new ClockedCampus(
      await openDatabase(where, checkin),
      await openDatabase(where, analytics),
    );
  }

  close = () => Promise.all([this.checkinDb.close(), this.analyticsDb.close()]);

  setClock(minute) {
    clock.now = () => this.midnight + minute * 60_000;
  }

  /** New rooms and students, a week after the last. */
  async startAfresh(
    { rooms = ROOMS, students = STUDENTS } = {},
    timeZone = 'UTC',
    midnight = this.midnight + 7 * 86_400_000,
  ) {
    this.midnight = midnight;
    this.setClock(0);
    const building = (this.building = randomUUID());
    this.rooms = rooms.map(({ hours, ...fields }) => {
      const [opens, closes] = hours?.map(onTheHour) ?? [];
      const openingHours = hours && [{ days: WEEKDAYS, opens, closes }];
      return newRoom({ code: randomUUID(), building, openingHours, ...fields }, timeZone);
    });
    this.students = Array.from({ length: students }, () =>
      newStudent({ matricula: randomUUID(), name: 'Ana' }),
    );
    await this.checkinDb.transaction(async (session) => {
      await saveRooms(session, { created: this.rooms });
      await saveStudents(session, { created: this.students });
    });
  }

  /** With a timetable, on the next year's eve of summer time in London. */
  async startTerm({ rooms, students, planned }) {
    const lastOfMarch = new Date(Date.UTC(new Date(this.midnight).getUTCFullYear() + 1, 2, 31));
    const sunday = lastOfMarch.getTime() - lastOfMarch.getUTCDay() * 86_400_000;
    await this.startAfresh({ rooms, students }, 'Europe/London', sunday - 86_400_000);
    const day = new Date(sunday).toISOString().slice(0, 10);
    const closure = {
      ...{ id: randomUUID(), firstDay: day, lastDay: day, reason: 'Works', building: null },
      roomId: this.rooms[rooms.findIndex((it) => it.isShutOnSecondDay)].id,
      ...{ timeZone: 'Europe/London', deleted: false, settled: true, version: 1 },
      ...{ createdAt: this.midnight, updatedAt: this.midnight },
    };
    await this.checkinDb.transaction(async (session) => {
      await lockTimetable(session);
      await store.save(session, { closures: [closure] });
      for (const meetings of groupBy(planned, ({ code }) => code).values())
        await this.addClass(session, meetings);
    });
  }

  private async addClass(session, meetings) {
    const offered = meetings.map(({ room, from, to }) => ({
      key: randomUUID(),
      startsAt: this.midnight + from * 60_000,
      endsAt: this.midnight + to * 60_000,
      roomIds: [this.rooms[room].id],
      cancelled: false,
    }));
    const offer = { source: 'test', classes: [{ code: randomUUID(), meetings: offered }] };
    const classId = (await applyOffer(session, store, offer)).classes[0].after.id;
    const enrolments = meetings[0].students.map((student) => ({
      ...{ id: randomUUID(), classId, studentId: this.students[student].id },
      ...{ startsAt: null, endsAt: null, origin: 'staff' },
    }));
    await session.insert(Enrolment, enrolments);
    await store.save(session, { classIds: [classId] });
  }

  /** Returns the reason, if it is refused. */
  async live(scan) {
    this.setClock(scan.at);
    if (scan.does !== 'empty') return (await this.door.submit(this.request(scan))).reason;
    await inLockOrder(this.checkinDb, undefined, (session) =>
      emptyRoom(session, this.rooms[scan.room].id, caller),
    );
  }

  upload(scans) {
    const batch = scans
      .toSorted((a, b) => a.at - b.at)
      .map((scan) => ({
        ...this.request(scan),
        scannedAt: this.midnight + scan.at * 60_000,
        key: { id: randomUUID(), fingerprint: '' },
      }));
    return inLockOrder(this.checkinDb, undefined, (session) =>
      recordScans(session, batch, settings),
    );
  }

  /** At the story's end, in the model's terms. */
  async outcome() {
    this.setClock(END);
    while (await this.checkinDb.transaction(closeOverdue));
    const roomIds = this.rooms.map(({ id }) => id);
    const minute = (time) => time && (new Date(time).getTime() - this.midnight) / 60_000;
    const place = (it, lastSeenAt) => ({
      student: this.students.findIndex(({ id }) => id === it.studentId),
      room: roomIds.indexOf(it.roomId),
      from: minute(it.checkedInAt),
      seen: minute(lastSeenAt),
    });
    const inOrder = (visits) =>
      visits.sort(
        (a, b) =>
          a.from - b.from ||
          a.student - b.student ||
          a.room - b.room ||
          (a.to ?? END) - (b.to ?? END),
      );
    const [stored, rooms] = await this.checkinDb.read((session) =>
      Promise.all([session.findBy(Visit, 'roomId', roomIds), session.findBy(Room, 'id', roomIds)]),
    );
    const lists = await listEvacuation(this.checkinDb, [this.building]);
    const [usage, facilities] = await this.report();
    const byRoom = ({ items }) => roomIds.map((id) => items.find(({ roomId }) => roomId === id));
    return {
      visits: inOrder(
        stored
          .filter(({ voided }) => !voided)
          .map((it) => ({
            ...place(it, it.renewedAt ?? it.checkedInAt),
            to: minute(it.checkedOutAt),
            by: it.closedBy,
          })),
      ),
      seats: roomIds.map((id) => rooms.find((room) => room.id === id).occupancy),
      inside: inOrder(lists.items.map((it) => place(it, it.lastSeenAt))),
      mayBeInside: inOrder(lists.mayBeInside.map((it) => place(it, it.lastSeenAt))),
      reports: byRoom(usage),
      facilities: byRoom(facilities),
    };
  }

  private request({ does, student, room }) {
    const identity = { method: null, value: this.students[student].id };
    return { direction: does, roomId: this.rooms[room].id, identity, caller };
  }

  private async report() {
    const events = await this.checkinDb.transaction(async (session) => {
      const rows = await session.select(OutboxRow, '', []);
      await session.delete(
        OutboxRow,
        rows.map(({ id }) => id),
      );
      return rows.flatMap(messagesIn).map(({ payload }) => JSON.parse(payload));
    });
    for (const [handle, own] of groupBy(events, ({ type }) => analytics.handlers[type])) {
      if (handle) await this.analyticsDb.transaction((session) => handle(session, own));
    }
    const refresher = new Refresher(this.analyticsDb, { repeat() {} });
    const query = { building: this.building, by: 'room', sort: 'name', format: 'json', limit: 10 };
    return [
      await new ReportsController(this.analyticsDb, refresher).utilisation(query, caller),
      await new FacilitiesController(this.analyticsDb, refresher).rooms(query, caller),
    ];
  }
}
