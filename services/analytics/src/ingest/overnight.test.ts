import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { clock, openDatabase } from '@catraca/platform';
import { analytics } from '../index.js';
import { dateOfDay } from '../rollups/calendar.js';
import { GroupDay, RoomRollup } from '../rollups/entities.js';
import { Refresher } from '../rollups/refresher.js';
import { applyRooms } from './apply-rooms.js';
import { applyAttendance } from './apply-visits.js';

describe.each([
  ['UTC', 'Z'],
  ['America/Sao_Paulo', '-03:00'],
  ['Asia/Kathmandu', '+05:45'],
])('in %s', (timeZone, offset) => {
  let dataDir, database, refresher;
  const at = (time) => `2026-03-${time}${offset}`;
  const setClock = (time) => jest.spyOn(clock, 'now').mockReturnValue(Date.parse(at(time)));
  const apply = (handler, data) => database.transaction((session) => handler(session, [{ data }]));

  const visit = (name, from, to?) =>
    apply(applyAttendance, {
      checkInId: name,
      studentId: name,
      roomId: 'library',
      checkedInAt: at(from),
      checkedOutAt: to ? at(to) : null,
      closedBy: to ? 'checkout' : null,
      version: to ? 2 : 1,
    });

  /** By the day of the month. Each group of rooms must agree with its only room. */
  async function peaks() {
    await refresher.catchUp();
    const byDate = (rows) =>
      Object.fromEntries(rows.map((it) => [dateOfDay(it.day).slice(8), it.figures.peak]));
    return database.read(async (session) => {
      const own = byDate(await session.select(RoomRollup, 'WHERE span = 1', []));
      expect(byDate(await session.select(GroupDay, '', []))).toEqual(own);
      return own;
    });
  }

  beforeEach(async () => {
    dataDir = await mkdtemp(join(tmpdir(), 'catraca-overnight-'));
    database = await openDatabase({ dataDir }, analytics);
    refresher = new Refresher(database, { repeat: () => undefined });
    await apply(applyRooms, {
      ...{ roomId: 'library', code: 'L', capacity: 9, type: 'LIBRARY', building: null, timeZone },
      ...{ openingHours: null, deleted: false, changedAt: at('01T00:00'), version: 1 },
    });
  });

  afterEach(async () => {
    jest.restoreAllMocks();
    await database.close();
    await rm(dataDir, { recursive: true });
  });

  test("who is in at midnight counts in the new day's peak, once it has begun", async () => {
    setClock('10T21:00');
    await visit('ana', '10T21:00');
    expect(await peaks()).toEqual({ 10: 1 });
    setClock('10T23:59:59');
    await visit('bia', '10T23:59');
    expect(await peaks()).toEqual({ 10: 2 });
    setClock('11T00:00');
    expect(await peaks()).toEqual({ 10: 2, 11: 2 });
    await visit('caio', '11T00:00');
    expect(await peaks()).toEqual({ 10: 2, 11: 3 });
  });

  test("yesterday's scans, uploaded today, correct today's peak", async () => {
    setClock('11T07:00');
    await visit('ana', '11T06:00');
    expect(await peaks()).toEqual({ 11: 1 });
    await visit('bia', '10T20:00');
    expect(await peaks()).toEqual({ 10: 1, 11: 2 });
    await visit('bia', '10T20:00', '10T20:30');
    expect(await peaks()).toEqual({ 10: 1, 11: 1 });
  });

  test('a visit that stays open for days counts on two, and on all of them once it ends', async () => {
    setClock('14T12:00');
    await visit('ana', '10T22:00');
    expect(await peaks()).toEqual({ 10: 1, 11: 1 });
    await visit('ana', '10T22:00', '13T01:00');
    expect(await peaks()).toEqual({ 10: 1, 11: 1, 12: 1, 13: 1 });
  });
});
