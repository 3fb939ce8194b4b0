import { imported, lines } from '../reports/files.js';
import { eventually } from '../support/eventually.js';
import { addClass, COLUMNS, editMeeting, MARCH, meetingsOf, newCode, timesOf } from './support.js';

const morning = (day, rooms?) => [
  `${MARCH}-${day}T08:00:00-03:00`,
  `${MARCH}-${day}T10:00:00-03:00`,
  rooms,
];
const refusal = (status, reason) => ({ status, body: { reason } });

export function meetingsAndClosures({ api }) {
  const newRoom = (building = newCode('Bloco ')) => api.room(30, { code: newCode('R'), building });
  const close = (from, to, fields) =>
    api.ok('POST', '/closures', {
      from: `${MARCH}-${from}`,
      to: `${MARCH}-${to}`,
      reason: 'Obras',
      ...fields,
    });

  test('meetings are listed by room, class and days, a page at a time', async () => {
    const [room, other] = [await newRoom(), await newRoom()];
    const { code, meetings } = await addClass(api, room, [
      morning('04'),
      morning('05', [other]),
      morning('06'),
    ]);
    const idsIn = async (query) => (await api.all(`/meetings?${query}`, 1)).map((it) => it.id);
    const ids = meetings.map((it) => it.id);
    expect(await idsIn(`class=${code.toUpperCase()}`)).toEqual(ids);
    expect(await idsIn(`roomId=${room.id}`)).toEqual([ids[0], ids[2]]);
    expect(await idsIn(`class=${code}&from=${MARCH}-05&to=${MARCH}-05`)).toEqual([ids[1]]);
    expect(
      await idsIn(`roomId=${room.id}&from=${MARCH}-04T12:00:00Z&to=${MARCH}-04T12:00:00Z`),
    ).toEqual([ids[0]]);
    expect(await api.all(`/classes?q=calculo ${code}`)).toMatchObject([{ code, meetings: 3 }]);

    const staff = await api.issue('staff', { buildings: [other.building] });
    expect((await staff.all('/meetings')).map((it) => it.id)).toEqual([ids[1]]);
    expect((await staff.patch(`/meetings/${ids[0]}`, 1, { cancelled: true })).status).toBe(403);
    expect((await staff.patch(`/meetings/${ids[1]}`, 1, { roomIds: [room.id] })).status).toBe(403);
  });

  test('staff move, cancel and bring back a meeting, and the trail has each', async () => {
    const [room, other] = [await newRoom(), await newRoom()];
    const { code, meetings } = await addClass(api, room, [morning('04'), morning('06')]);
    const [meeting, next] = meetings;
    const moved = await editMeeting(api, meeting, {
      startsAt: `${MARCH}-05T14:00:00-03:00`,
      roomIds: [other.id],
    });
    expect(moved.body).toMatchObject({
      id: meeting.id,
      roomId: other.id,
      movedFrom: { startsAt: meeting.startsAt },
    });
    expect(await api.all(`/meetings?roomId=${room.id}`)).toMatchObject([{ id: next.id }]);
    expect(await api.patch(`/meetings/${meeting.id}`, 1, { cancelled: true })).toMatchObject({
      status: 412,
    });
    expect(await editMeeting(api, meeting, { startsAt: next.startsAt })).toMatchObject(
      refusal(409, 'class_meets_already'),
    );
    expect(await editMeeting(api, meeting, { endsAt: meeting.endsAt })).toMatchObject({
      status: 400,
    });

    await editMeeting(api, meeting, { cancelled: true, reason: 'Congresso' });
    expect(await timesOf(api, code)).toEqual(['05 14:00-16:00 staff', '06 08:00-10:00']);
    expect((await editMeeting(api, meeting, { cancelled: false })).body).toMatchObject({
      cancelled: false,
      reason: null,
    });
    const entries = (await api.read('/audit?limit=20')).items.filter(
      (it) => it.subject.id === meeting.id,
    );
    expect(entries.map((it) => it.action)).toEqual(
      ['reinstated', 'cancelled', 'moved', 'created'].map((it) => `meeting.${it}`),
    );
  });

  test('a closure cancels meetings, also those imported later, and deleting it brings back its own', async () => {
    const [room, elsewhere] = [await newRoom(), await newRoom()];
    const times = [
      morning('04'),
      morning('05'),
      morning('06', [room, elsewhere]),
      morning('07'),
      morning('08'),
    ];
    const { code, meetings } = await addClass(api, room, times);
    await editMeeting(api, meetings[0], { cancelled: true });
    const works = await close('04', '07', { building: room.building.toUpperCase() });
    expect(works).toMatchObject({ building: room.building, cancelledMeetings: 2 });
    await close('07', '07', { roomId: room.id, reason: 'Pintura' });
    const states = async () =>
      (await meetingsOf(api, code)).map((it) => [it.cancelledBy, it.reason, it.rooms.length]);
    expect(await states()).toEqual([
      ['staff', null, 1],
      ['closure', 'Obras', 1],
      [null, null, 1],
      ['closure', 'Obras', 1],
      [null, null, 1],
    ]);
    expect(
      await editMeeting(api, meetings[4], { startsAt: `${MARCH}-05T20:00:00Z` }),
    ).toMatchObject(refusal(409, 'day_closed'));

    const late = newCode('FIS');
    const file = lines(
      COLUMNS,
      `${late},Física,${room.code},qui-sex,22:00,23:00,${MARCH}-04,${MARCH}-08,`,
    );
    expect((await imported(api, 'timetable', file)).meetings).toMatchObject({
      created: 2,
      closed: 1,
    });
    expect(await timesOf(api, late)).toEqual(['07 22:00-23:00 closure', '08 22:00-23:00']);

    await api.ok('DELETE', `/closures/${works.id}`);
    expect(await states()).toEqual([
      ['staff', null, 1],
      [null, null, 1],
      [null, null, 2],
      ['closure', 'Pintura', 1],
      [null, null, 1],
    ]);
    expect((await api.delete(`/closures/${works.id}`)).status).toBe(404);
  });

  test("the campus's closure covers more meetings than one transaction, and those with no room", async () => {
    const code = newCode('EAD');
    await imported(
      api,
      'timetable',
      lines(COLUMNS, `${code},Inglês,EAD,daily,8,10,2083-01-01,2083-12-31,`),
    );
    const recess = await api.ok('POST', '/closures', {
      from: '2083-01-02',
      to: '2083-12-31',
      reason: 'Recesso',
    });
    expect(recess.cancelledMeetings).toBe(364);
    await api.ok('DELETE', `/closures/${recess.id}`);
    expect((await api.read(`/classes/${code}`)).meetings).toBe(365);
  });

  test('a closure of nothing is refused, and one of a building reaches a room that is moved there', async () => {
    const [room, other] = [await newRoom(), await newRoom()];
    const days = { from: `${MARCH}-04`, to: `${MARCH}-04`, reason: 'Obras' };
    expect(await api.post('/closures', { ...days, building: 'Typo' })).toMatchObject(
      refusal(404, 'building_not_found'),
    );
    expect(await api.post('/closures', { ...days, to: `${MARCH}-03` })).toMatchObject({
      status: 400,
    });
    const { code } = await addClass(api, room, [morning('04')]);
    await close('04', '04', { building: other.building });
    await api.patch(`/rooms/${room.id}`, 1, { building: other.building });
    await eventually(async () =>
      expect(await timesOf(api, code)).toEqual(['04 08:00-10:00 closure']),
    );
  });

  test('a room with meetings to come is not deleted, and its past ones outlive it', async () => {
    const room = await newRoom();
    const past = ['2020-03-02T11:00:00Z', '2020-03-02T13:00:00Z'];
    const { code, meetings } = await addClass(api, room, [past, morning('04')]);
    expect(await api.delete(`/rooms/${room.id}`)).toMatchObject(refusal(409, 'room_has_meetings'));
    await editMeeting(api, meetings[1], { cancelled: true });
    await api.ok('DELETE', `/rooms/${room.id}`);
    expect((await editMeeting(api, meetings[1], { cancelled: false })).body.rooms).toEqual([]);
    expect(await api.all(`/meetings?roomId=${room.id}`)).toMatchObject([{ id: meetings[0].id }]);

    await api.ok('DELETE', `/classes/${code}`);
    expect(await api.all(`/meetings?roomId=${room.id}`)).toEqual([]);
    expect((await addClass(api, room, [], { code })).code).toBe(code);
  });

  test('a closure elsewhere leaves the meetings of a deleted room as they were', async () => {
    const [room, other, elsewhere] = [await newRoom(), await newRoom(), await newRoom()];
    const past = ['2020-03-03T11:00:00Z', '2020-03-03T13:00:00Z', [room, other]];
    const { code, meetings } = await addClass(api, room, [past, morning('11'), morning('12')]);
    const pastDay = { from: '2020-03-03', to: '2020-03-03', reason: 'Obras' };
    await api.ok('POST', '/closures', { ...pastDay, roomId: room.id });
    await editMeeting(api, meetings[1], { cancelled: true });
    const works = await close('12', '12', { roomId: room.id });
    await api.ok('DELETE', `/rooms/${room.id}`);
    const before = await meetingsOf(api, code);
    expect(before).toMatchObject([
      { cancelledBy: null, rooms: [{ id: other.id }] },
      { cancelledBy: 'staff' },
      { cancelledBy: 'closure' },
    ]);

    await api.ok('POST', '/closures', { ...pastDay, roomId: elsewhere.id });
    await close('11', '12', { roomId: elsewhere.id });
    expect(await meetingsOf(api, code)).toEqual(before);

    await api.ok('DELETE', `/closures/${works.id}`);
    expect((await meetingsOf(api, code))[2]).toMatchObject({ cancelled: false, rooms: [] });
  });
}
