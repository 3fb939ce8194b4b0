import { setImmediate as nextTurn } from 'node:timers/promises';
import { Room } from '../../../services/checkin/src/campus/rooms/room.entity.js';
import { Student } from '../../../services/checkin/src/campus/students/student.entity.js';
import { Visit } from '../../../services/checkin/src/campus/visits/visit.entity.js';
import { eventually } from '../support/eventually.js';
import { ClockedCampus } from './clocked-campus.js';

/** It has three seats, which it gives away, and never closes. */
const ROOM = 1;
const entry = (student, at) => ({ does: 'in', room: ROOM, student, at });

export function lockOrder(where) {
  let campus;
  beforeAll(async () => (campus = await ClockedCampus.open(where())));
  afterAll(() => campus.close());

  test.each([
    ['an upload that displaces them', 'displaced', () => campus.upload([entry(3, 600)])],
    ['emptying their room', 'emptied', () => campus.live({ does: 'empty', room: ROOM, at: 610 })],
  ])(
    'while a scan has locked a student, %s waits without locking the room',
    async (_, closedBy, act) => {
      await campus.startAfresh();
      for (const student of [0, 1, 2]) await campus.live(entry(student, 480 + student));
      campus.setClock(610);
      const { checkinDb, rooms, students } = campus;

      let acting;
      await checkinDb.transaction(async (scan) => {
        await scan.lock(Student, [students[0].id]);
        // In a turn of its own, as another request would be, and not nested in this transaction.
        acting = nextTurn().then(act);
        const waiting =
          "SELECT 1 FROM information_schema.PROCESSLIST WHERE ID <> CONNECTION_ID() AND TIME_MS > 50 AND INFO LIKE '%checkin_students%FOR UPDATE'";
        await eventually(async () => expect(await scan.query(waiting, [])).toHaveLength(1));
        expect(await scan.lock(Room, [rooms[ROOM].id], 'skip')).toHaveLength(1);
      });
      await acting;
      const visits = await checkinDb.read((it) => it.findBy(Visit, 'studentId', [students[0].id]));
      expect(visits).toMatchObject([{ closedBy }]);
    },
  );
}
