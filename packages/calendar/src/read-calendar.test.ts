import { readCalendar } from './index.js';

const event = (...lines) => ['BEGIN:VEVENT', ...lines, 'END:VEVENT'];
const calendar = (...parts) =>
  ['BEGIN:VCALENDAR', ...parts.flat(), 'END:VCALENDAR', ''].join('\r\n');
const YEAR = { from: '2026-01-01', to: '2026-12-31' };
const read = (parts, dates = YEAR) => readCalendar(Buffer.from(calendar(...parts)), dates);
const minute = (time) => new Date(time).toISOString().slice(5, 16);
const startsOf = ({ events }) => events.map((it) => minute(it.startsAt)).sort();

/** Monday 2 March 2026 from 09:00 to 10:40. New York's clocks go forward on the 8th. */
const monday = (zone, ...lines) =>
  event(
    'UID:u1',
    'SUMMARY:MAT101',
    'LOCATION:A-101',
    `DTSTART${zone}:20260302T090000`,
    `DTEND${zone}:20260302T104000`,
    ...lines,
  );
const NEW_YORK = ';TZID=America/New_York';
const TWICE = 'RRULE:FREQ=WEEKLY;COUNT=2';

describe('rules', () => {
  test.each([
    ['FREQ=WEEKLY;COUNT=2', ['03-02T14:00', '03-09T13:00']],
    [
      'FREQ=WEEKLY;BYDAY=MO,WE;UNTIL=20260309T130000Z',
      ['03-02T14:00', '03-04T14:00', '03-09T13:00'],
    ],
    ['FREQ=WEEKLY;UNTIL=20260309T125959Z;', ['03-02T14:00']],
    ['FREQ=WEEKLY;INTERVAL=2;UNTIL=20260316;WKST=SU', ['03-02T14:00', '03-16T13:00']],
    ['FREQ=DAILY;BYDAY=MO,FR;COUNT=3', ['03-02T14:00', '03-06T14:00', '03-09T13:00']],
    ['FREQ=MONTHLY;BYDAY=MO;BYSETPOS=1;COUNT=2', ['03-02T14:00', '04-06T13:00']],
    ['FREQ=DAILY;INTERVAL=7;BYDAY=TU', ['03-02T14:00']],
    ['FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30', ['03-02T14:00']],
  ])('%s keeps to the wall clock', async (rule, starts) => {
    expect(startsOf(await read([monday(NEW_YORK, `RRULE:${rule}`)]))).toEqual(starts);
  });

  test('one with no end is expanded within the dates, and refused without them', async () => {
    const endless = [monday(NEW_YORK, 'RRULE:FREQ=WEEKLY')];
    const june = await read(endless, { from: '2026-06-01', to: '2026-06-08' });
    expect(startsOf(june)).toEqual(['06-01T13:00', '06-08T13:00']);
    await expect(read(endless, {})).rejects.toMatchObject({ reason: 'endless_rule' });
  });

  test.each(['FREQ=MINUTELY', 'FREQ=DAILY'])('%s for decades is refused by name', async (rule) => {
    const reading = read([monday('', `RRULE:${rule}`)], { to: '2040-01-01' });
    const message = expect.stringContaining('MAT101');
    await expect(reading).rejects.toMatchObject({ reason: 'too_many_meetings', message });
  });

  test('dates are added and excluded in every form', async () => {
    const { events } = await read([
      monday(
        NEW_YORK,
        'RRULE:FREQ=DAILY;COUNT=4',
        'EXDATE:20260302T140000Z',
        `EXDATE${NEW_YORK}:20260303T090000`,
        'EXDATE;VALUE=DATE:20260304',
        `RDATE${NEW_YORK}:20260305T090000,20260401T180000`,
        'RDATE;VALUE=DATE:20260402',
        'RDATE;VALUE=PERIOD:20260403T100000Z/PT30M',
      ),
    ]);
    expect(events.map((it) => [minute(it.startsAt), (it.endsAt - it.startsAt) / 60_000])).toEqual([
      ['03-05T14:00', 100],
      ['04-01T22:00', 100],
      ['04-02T13:00', 100],
      ['04-03T10:00', 30],
    ]);
  });
});

describe('changed meetings', () => {
  const second = (...lines) =>
    event('UID:u1', `RECURRENCE-ID${NEW_YORK}:20260309T090000`, ...lines);

  test('a move keeps its key and its class, even when it comes before its series', async () => {
    const before = await read([monday(NEW_YORK, TWICE)]);
    const moved = second('SUMMARY:Prova', 'DTSTART:20260310T200000Z', 'DTEND:20260310T210000Z');
    const after = await read([moved, monday(NEW_YORK, TWICE)]);
    expect(startsOf(after)).toEqual(['03-02T14:00', '03-10T20:00']);
    expect(after.events[1]).toMatchObject({
      key: before.events[1].key,
      title: 'MAT101',
      location: 'A-101',
    });
  });

  test('a cancelled one is listed as cancelled', async () => {
    const { events } = await read([monday(NEW_YORK, TWICE), second('STATUS:CANCELLED')]);
    expect(events.map((it) => it.cancelled)).toEqual([false, true]);
  });

  test('one change may cover the rest of the series', async () => {
    const rest = event(
      'UID:u1',
      `RECURRENCE-ID;RANGE=THISANDFUTURE${NEW_YORK}:20260309T090000`,
      `DTSTART${NEW_YORK}:20260309T110000`,
    );
    const found = await read([monday(NEW_YORK, 'RRULE:FREQ=WEEKLY;COUNT=3'), rest]);
    expect(startsOf(found)).toEqual(['03-02T14:00', '03-09T15:00', '03-16T15:00']);
  });

  test("UniTime's surplus meeting repeats the UID, and a later SEQUENCE replaces a draft", async () => {
    const other = (...lines) =>
      event('UID:u1', 'SUMMARY:MAT101', 'DTSTART:20260302T200000Z', 'DURATION:PT1H', ...lines);
    expect(startsOf(await read([monday(NEW_YORK, TWICE), other()]))).toHaveLength(3);
    const [draft] = (await read([monday(NEW_YORK)])).events;
    const { events } = await read([monday(NEW_YORK), other('SEQUENCE:1')]);
    expect(events).toMatchObject([{ key: draft.key, startsAt: Date.parse('2026-03-02T20:00Z') }]);
  });
});

describe('zones', () => {
  const observance = (kind, from, to, day) => [
    `BEGIN:${kind}`,
    'DTSTART:16010101T020000',
    `TZOFFSETFROM:${from}`,
    `TZOFFSETTO:${to}`,
    `RRULE:FREQ=YEARLY;${day}`,
    `END:${kind}`,
  ];
  const defined = (name) => [
    'BEGIN:VTIMEZONE',
    `TZID:${name}`,
    ...observance('STANDARD', '-0400', '-0500', 'BYMONTH=11;BYDAY=1SU'),
    ...observance('DAYLIGHT', '-0500', '-0400', 'BYMONTH=3;BYDAY=2SU'),
    'END:VTIMEZONE',
  ];

  test.each([
    ['Customized Time Zone', '14:00', '13:00'],
    ['Eastern Standard Time', '14:00', '13:00'],
    ['"(UTC-05:00) Eastern Time (US & Canada)"', '14:00', '13:00'],
    ['/mozilla.org/20050126_1/America/New_York', '14:00', '13:00'],
    ['W. Europe Standard Time', '08:00', '08:00'],
    ['(UTC-03:00) Brasília', '12:00', '12:00'],
    ['"(UTC+05:30) Chennai, Kolkata, Mumbai, New Delhi"', '03:30', '03:30'],
    ['"(GMT-07:00) Arizona"', '16:00', '16:00'],
    ['"(UTC-03:00) City of Buenos Aires"', '12:00', '12:00'],
    ['(UTC) Coordinated Universal Time', '09:00', '09:00'],
    ['Central Asia Standard Time', '03:00', '03:00'],
    ['Mexico Standard Time', '15:00', '15:00'],
    ['Eastern Daylight Time', '14:00', '13:00'],
    ['"tzone://Microsoft/Utc"', '09:00', '09:00'],
    ['"(GMT +01:00)"', '08:00', '08:00'],
  ])('%s', async (name, first, next) => {
    const found = await read([monday(`;TZID=${name}`, TWICE), defined('Customized Time Zone')]);
    expect(startsOf(found)).toEqual([`03-02T${first}`, `03-09T${next}`]);
  });

  test.each(['Mars/Olympus', 'Customized Time Zone', '(UTC-07:00) Lisbon'])(
    '%s is refused by name',
    async (name) => {
      const message = expect.stringContaining(name);
      await expect(read([monday(`;TZID="${name}"`)])).rejects.toMatchObject({
        reason: 'unknown_time_zone',
        message,
      });
    },
  );

  test('a floating time is left for the room to place', async () => {
    const { events } = await read([monday('')]);
    expect(events).toMatchObject([{ startsAt: Date.parse('2026-03-02T09:00Z'), isFloating: true }]);
  });

  test("the last day is the campus's, though it is over in UTC", async () => {
    const evening = event('UID:u', 'SUMMARY:A', 'DTSTART:20260303T000000Z', 'DURATION:PT1H');
    const day = { from: '2026-03-02', to: '2026-03-02' };
    expect(await read([evening], day)).toMatchObject({ events: [], outside: 1 });
    expect((await read([evening], { ...day, timeZone: 'America/Sao_Paulo' })).events).toHaveLength(
      1,
    );
  });
});

describe('files', () => {
  test('what is no meeting, or cannot be read, is named by its line', async () => {
    const { events, skipped } = await read([
      event('UID:a', 'SUMMARY:Carnaval', 'DTSTART;VALUE=DATE:20260217', 'RRULE:FREQ=DAILY;COUNT=2'),
      event('UID:b', 'SUMMARY:No day', 'DTSTART:20260230T090000', 'DURATION:PT1H'),
      event('UID:c', 'SUMMARY:No end', 'DTSTART:20260302T090000'),
      monday(''),
    ]);
    expect(events).toHaveLength(1);
    expect(skipped.map((it) => [it.line, it.title, it.reason.code, it.isFaulty])).toEqual([
      [2, 'Carnaval', 'event_all_day', false],
      [8, 'No day', 'event_bad_property', true],
      [14, 'No end', 'event_length', true],
    ]);
  });

  test('accents survive any encoding, and a fold in the middle of a letter', async () => {
    const text = calendar(
      event('UID:u', 'SUMMARY:Cálculo\\, I', 'DTSTART:20260302T090000Z', 'DURATION:PT1H'),
    );
    const folded = Buffer.from(text).toString('latin1').replace('\xc3', '\xc3\n\t');
    for (const bytes of [
      Buffer.from(`\ufeff${text}`),
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      Buffer.from(text, 'latin1'),
      Buffer.from(folded, 'latin1'),
    ]) {
      expect((await readCalendar(bytes, YEAR)).events).toMatchObject([{ title: 'Cálculo, I' }]);
    }
  });

  test.each([calendar(monday('')).slice(0, -16), '<html>Sign in</html>'])(
    'a cut or foreign one is refused',
    async (text) => {
      await expect(readCalendar(Buffer.from(text), YEAR)).rejects.toMatchObject({
        reason: 'unreadable_file',
      });
    },
  );
});
