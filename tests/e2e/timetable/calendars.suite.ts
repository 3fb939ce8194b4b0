import { imported, lines, upload, zip } from '../reports/files.js';
import { calendar, COLUMNS, MARCH, meetingsOf, newCode, timesOf } from './support.js';

const DATES = `from=${MARCH}-01&to=${MARCH}-20`;
const at = (name, time) => `${name};TZID=America/Sao_Paulo:208003${time}00`;

export function calendars({ api }) {
  const send = (file, query = DATES) => imported(api, 'timetable', file, query);
  const newRoom = (fields = {}) => api.room(30, { code: newCode('R'), ...fields });
  const weekly = (code, room, ...more) => [
    `UID:${code}`,
    `SUMMARY:${code}`,
    `LOCATION:${room.code}`,
    at('DTSTART', '04T0800'),
    at('DTEND', '04T1000'),
    'RRULE:FREQ=WEEKLY',
    ...more,
  ];

  test('a moved meeting keeps its id, and one that is cancelled or left out does not take place', async () => {
    const [code, room] = [newCode('MAT'), await newRoom()];
    const file = calendar(code, weekly(code, room));
    expect((await upload(api, 'timetable', file)).body.reason).toBe('endless_rule');
    expect(await send(zip({ 'export.ics': file }))).toMatchObject({
      format: 'calendar',
      created: 1,
      meetings: { created: 3 },
    });
    expect(await send(file)).toMatchObject({ created: 0, updated: 0, unchanged: 1 });
    const [first] = await meetingsOf(api, code);

    const change = (original, ...more) => [`UID:${code}`, at('RECURRENCE-ID', original), ...more];
    const moved = change('04T0800', at('DTSTART', '07T1400'), at('DTEND', '07T1600'));
    const corrected = calendar(
      code,
      moved,
      change('11T0800', 'STATUS:CANCELLED'),
      weekly(code, room, at('EXDATE', '18T0800')),
    );
    expect((await send(corrected)).meetings).toMatchObject({
      created: 0,
      changed: 2,
      withdrawn: 1,
    });
    expect(await timesOf(api, code)).toEqual(['07 14:00-16:00', '11 08:00-10:00 source']);
    expect((await meetingsOf(api, code))[0].id).toBe(first.id);
  });

  test('meetings outside the dates of a later import stay', async () => {
    const [code, room] = [newCode('MAT'), await newRoom()];
    await send(calendar(code, weekly(code, room)));
    await send(calendar(code, weekly(code, room)), `from=${MARCH}-15&to=${MARCH}-31`);
    expect(await meetingsOf(api, code)).toHaveLength(4);
  });

  test("a floating time is the room's, and roomId overrides LOCATION", async () => {
    const [code, room, far] = [
      newCode('MAT'),
      await newRoom(),
      await newRoom({ timeZone: 'Europe/Lisbon' }),
    ];
    const file = calendar(code, [
      'UID:1',
      `SUMMARY:${code}`,
      `LOCATION:${room.code}`,
      'DTSTART:20800304T080000',
      'DURATION:PT2H',
    ]);
    await send(file);
    expect(await meetingsOf(api, code)).toMatchObject([{ startsAt: `${MARCH}-04T11:00:00.000Z` }]);
    await send(file, `roomId=${far.id}`);
    expect(await meetingsOf(api, code)).toMatchObject([
      { startsAt: `${MARCH}-04T08:00:00.000Z`, rooms: [{ id: far.id }] },
    ]);
  });

  test("TimeEdit's rooms are found by their labels, and what is not stored is named", async () => {
    const [code, one, two] = [newCode('TDA1'), await newRoom(), await newRoom()];
    const event = (day, activity, location) => [
      `UID:${day}`,
      `SUMMARY:Kurs kod: ${code}. Kurs namn: Algoritmer\\, Activity: ${activity}`,
      `LOCATION:${location}`,
      `DTSTART:208003${day}T110000Z`,
      `DTEND:208003${day}T130000Z`,
    ];
    const result = await send(
      calendar(
        `TimeEdit-${code}-20800301`,
        event('04', 'Lab', `Lokalnamn: ${one.code}. Campus: Norr \\nLokalnamn: ${two.code}\\, Gym`),
        event('05', 'Exam', 'Hall 9'),
        ['UID:x', 'SUMMARY:Carnaval', 'DTSTART;VALUE=DATE:20800306'],
      ),
    );
    expect(result).toMatchObject({
      changes: [{ key: code, name: 'Algoritmer' }],
      rejected: [{ row: 10 }],
      warnings: [{ row: 3 }],
      unmatchedRooms: ['Gym', 'Hall 9'],
      skippedRows: [{ text: 'Carnaval' }],
    });
    expect(await meetingsOf(api, code)).toMatchObject([{ rooms: [{}, {}] }]);
  });

  test('a meeting that a spreadsheet and a calendar both list counts once', async () => {
    const [code, room] = [newCode('MAT'), await newRoom()];
    await send(lines(COLUMNS, `${code},Cálculo,${room.code},seg,8,10,,,`));
    const titled = weekly(code, room).with(1, `SUMMARY:${code} - Teoria`);
    expect(await send(calendar(code, titled))).toMatchObject({ unchanged: 1, doubleBooked: [] });
    expect(await meetingsOf(api, code)).toHaveLength(3);
  });

  test('an unknown zone is refused by name, and nothing is stored', async () => {
    const [code, room] = [newCode('MAT'), await newRoom()];
    const martian = [
      'UID:m',
      'SUMMARY:Astro',
      'DTSTART;TZID=Mars/Olympus:20800305T080000',
      'DURATION:PT1H',
    ];
    expect(
      await upload(api, 'timetable', calendar(code, weekly(code, room), martian), DATES),
    ).toMatchObject({
      status: 400,
      body: { reason: 'unknown_time_zone', message: expect.stringContaining('Mars/Olympus') },
    });
    expect((await api.get(`/classes/${code}`)).status).toBe(404);
  });
}
