import { DAY_MS, MINUTE_MS } from '@catraca/platform/basics';
import { refusal, scanned, upload, visitsOf } from '../campus/support.js';
import { enrol } from '../enrolments/support.js';
import { eventually, times } from '../support/eventually.js';
import { addClass, editMeeting } from '../timetable/support.js';

const dateOf = (time) => new Date(time).toISOString().slice(0, 10);

export function classes({ api }) {
  let began;
  beforeEach(() => (began = Date.now()));
  /** So many minutes from the test's start. */
  const at = (minutes) => new Date(began + minutes * MINUTE_MS).toISOString();
  const endsOf = async (student) =>
    (await visitsOf(api, student)).map((it) => [it.checkedOutAt, it.closedBy]);
  const statusOf = async (room, student) => (await api.checkIn(room, student)).status;

  test('a full room changes over with nobody scanning out, and never passes its capacity', async () => {
    const room = await api.room(3, { building: 'Changeover' });
    const [first, second] = [await api.students(3), await api.students(6)];
    const maths = await addClass(api, room, [[at(-100), at(40)]], { name: 'Maths' });
    await upload(api, ...first.map((it) => scanned('in', room, it, at(-105))));
    // They were last seen long ago, but their class is not over.
    expect(await api.checkIn(room, second[0])).toMatchObject(refusal(409, 'capacity_exceeded'));
    expect(await api.read(`/rooms/${room.id}/seats`)).toMatchObject({ state: 'full' });

    await editMeeting(api, maths.meetings[0], { endsAt: at(14) });
    const law = await addClass(api, room, [[at(14), at(64)]], { name: 'Law' });
    const kiosk = await api.issue('kiosk', { roomId: room.id });
    const shown = {
      roomId: room.id,
      timeZone: room.timeZone,
      now: { class: maths.code, className: 'Maths', startsAt: at(-100), endsAt: at(14) },
      next: { class: law.code, className: 'Law', startsAt: at(14), endsAt: at(64) },
    };
    expect(await kiosk.read(`/rooms/${room.id}/classes`)).toEqual(shown);
    expect((await api.read('/rooms/classes?building=changeover')).items).toEqual([shown]);
    expect(await api.read(`/rooms/${room.id}/seats`)).toMatchObject({ state: 'reclaimable' });

    const statuses = await times(6, (n) => statusOf(room, second[n]));
    expect(statuses.sort()).toEqual([201, 201, 201, 409, 409, 409]);
    await api.expectRoom(room, 3, 6);
    for (const student of first)
      expect(await visitsOf(api, student)).toMatchObject([{ closedBy: 'class_end' }]);
    expect((await api.read('/evacuation?building=Changeover')).mayBeInside).toHaveLength(3);
  });

  test('one scan covers consecutive meetings, whether it is uploaded or added by staff', async () => {
    const [room, [ana, bia, caio]] = await Promise.all([api.room(5), api.students(3)]);
    const meetings = [-400, -290, -120].map((start) => [at(start), at(start + 100)]);
    await addClass(api, room, meetings);
    await upload(api, scanned('in', room, ana, at(-405)), scanned('in', room, caio, at(-119)));
    const visit = { studentId: bia.id, roomId: room.id, checkedInAt: at(-395), reason: 'On paper' };
    await api.ok('POST', '/visits', visit);
    expect(await endsOf(ana)).toEqual([[at(-190), 'class_end']]);
    expect(await endsOf(bia)).toEqual([[at(-190), 'class_end']]);
    expect(await api.checkOut(caio)).toMatchObject({ status: 200 });
    expect(await visitsOf(api, caio)).toMatchObject([{ closedBy: 'checkout' }]);
  });

  test("a scan that the next class's register counts also holds the seat for it", async () => {
    const [room, ana] = await Promise.all([api.room(5), api.student()]);
    const first = await addClass(api, room, [[at(-200), at(-150)]]);
    const next = await addClass(api, room, [[at(-150), at(-100)]]);
    for (const course of [first, next]) await enrol(api, course, [ana]);
    await upload(api, scanned('in', room, ana, at(-175)));

    const { items } = await api.read(`/classes/${next.code}/attendance`);
    expect(items).toMatchObject([{ statuses: ['present'] }]);
    expect(await endsOf(ana)).toEqual([[at(-100), 'class_end']]);
  });

  test('moving or cancelling a meeting dates its visits again, and an upload keeps that', async () => {
    const [room, [ana, bia]] = await Promise.all([api.room(1), api.students(2)]);
    const [meeting] = (await addClass(api, room, [[at(-90), at(60)]])).meetings;
    await upload(api, scanned('in', room, ana, at(-80)));
    await editMeeting(api, meeting, { endsAt: at(-10) });
    await eventually(async () => expect(await endsOf(ana)).toEqual([[at(-10), 'class_end']]));
    await upload(api, scanned('out', await api.room(1), ana, at(-85)));
    expect(await endsOf(ana)).toEqual([[at(-10), 'class_end']]);

    await editMeeting(api, meeting, { endsAt: at(60) });
    await upload(api, scanned('in', room, bia, at(-5)));
    expect(await statusOf(room, ana)).toBe(409);
    await api.patch(`/rooms/${room.id}`, 1, { seatHoldMinutes: 1 });
    expect(await statusOf(room, ana)).toBe(409);
    await editMeeting(api, meeting, { cancelled: true });
    expect(await statusOf(room, ana)).toBe(201);
    expect(await visitsOf(api, bia)).toMatchObject([{ closedBy: 'displaced' }]);
  });

  test('a closure shuts the door at once, until it is deleted', async () => {
    const [room, [ana, bia]] = await Promise.all([api.room(5), api.students(2)]);
    expect(await statusOf(room, ana)).toBe(201);
    const days = { from: dateOf(began - 2 * DAY_MS), to: dateOf(began + 2 * DAY_MS) };
    const { id } = await api.ok('POST', '/closures', { ...days, reason: 'Works', roomId: room.id });
    expect(await api.checkIn(room, bia)).toMatchObject(refusal(409, 'room_closed'));
    expect(await api.read(`/rooms/${room.id}/seats`)).toMatchObject({ state: 'closed' });
    await eventually(async () =>
      expect(await visitsOf(api, ana)).toMatchObject([{ closedBy: 'closing_time' }]),
    );
    const outing = [scanned('in', room, bia, at(-60)), scanned('out', room, bia, at(-50))];
    expect((await upload(api, ...outing))[0].flags).toEqual(['offline', 'room_closed']);
    await api.ok('DELETE', `/closures/${id}`);
    expect(await statusOf(room, bia)).toBe(201);
  });

  test('a room may admit only the enrolled, and hears of a new enrolment at once', async () => {
    const room = await api.room(5, { classAccess: 'enrolled_only' });
    const [ana, bia, caio] = await api.students(3);
    const course = await addClass(api, room, [[at(-30), at(60)]]);
    await enrol(api, course, [ana]);
    expect(await statusOf(room, ana)).toBe(201);
    expect(await api.checkIn(room, bia)).toMatchObject(refusal(403, 'not_enrolled'));
    const [late] = await upload(api, scanned('in', room, caio, at(-20)));
    expect(late.flags).toEqual(['offline', 'not_enrolled']);
    await enrol(api, course, [bia]);
    expect(await statusOf(room, bia)).toBe(201);
  });

  test('a room may keep seats for the enrolled, who take them from those who came before', async () => {
    const room = await api.room(3, { type: 'LABORATORY', classAccess: 'enrolled_first' });
    const [ana, bia, guest, second, third] = await api.students(5);
    await enrol(api, await addClass(api, room, [[at(-30), at(60)]]), [ana, bia]);
    expect(await statusOf(room, guest)).toBe(201);
    expect(await api.checkIn(room, second)).toMatchObject(refusal(409, 'seats_reserved'));
    // A time that is a little ahead counts as now.
    const now = new Date(Date.now() + MINUTE_MS).toISOString();
    const [late] = await upload(api, scanned('in', room, third, now));
    expect(late.flags).toEqual(['offline', 'seats_reserved']);
    expect([await statusOf(room, ana), await statusOf(room, bia)]).toEqual([201, 201]);
    expect(await visitsOf(api, guest)).toMatchObject([{ closedBy: 'displaced' }]);
    await api.expectRoom(room, 3, 4);
  });
}
