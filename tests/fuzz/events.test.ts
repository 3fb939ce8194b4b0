import fc from 'fast-check';
import { parseEvent, UnusableEvent } from '../../packages/events/src/cloud-event.js';
import { toDeadLetter } from '../../packages/events/src/inbox/dead-letters.js';
import { openIntervals } from '../../packages/events/src/opening-hours.js';
import { damage, damaged, edit, edited, fuzz, valueOrRefusal } from './support.js';

const id = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 6 });
const version = fc.integer({ min: 1 });
const time = fc
  .date({ min: new Date(0), max: new Date('2100-01-01'), noInvalidDate: true })
  .map((date) => date.toISOString());
const visit = {
  ...{
    checkInId: id,
    studentId: id,
    roomId: id,
    checkedInAt: time,
    checkedOutAt: fc.option(time),
    version,
  },
  closedBy: fc.constantFrom(null, 'move', 'max_stay'),
};

const DATA = {
  AttendanceCheckedOut: visit,
  AttendanceCorrected: { ...visit, studentId: fc.option(id), voided: fc.boolean() },
  CheckInRefused: { refusalId: id, roomId: fc.option(id), reason: id, refusedAt: time },
  RoomChanged: {
    ...{
      roomId: id,
      code: id,
      capacity: fc.nat(100_000),
      type: id,
      building: fc.option(id),
      version,
    },
    timeZone: fc.constantFrom('UTC', 'America/Sao_Paulo'),
    openingHours: fc.constant([{ days: ['mon', 'sat'], opens: '08:00', closes: '22:00' }]),
    ...{ deleted: fc.boolean(), changedAt: time },
  },
  StudentSynced: {
    connection: id,
    matricula: id,
    name: id,
    email: fc.option(id),
    active: fc.boolean(),
    version,
  },
  TokenRevoked: { tokenId: id, revokedAt: time },
};
const TYPES = Object.keys(DATA);

const event = fc.oneof(
  ...TYPES.map((type) =>
    fc.record({
      ...{
        specversion: fc.constant('1.0'),
        id,
        source: id,
        type: fc.constant(type),
        subject: id,
        time,
      },
      data: fc.record(DATA[type]),
    }),
  ),
);

/** What is accepted is what was sent, and a consumer can compute with it. */
async function expectUsableOrRefused(payload) {
  const parsed = await valueOrRefusal(UnusableEvent, () => parseEvent(payload, TYPES));
  if (!parsed) return;
  expect(JSON.parse(payload)).toMatchObject(JSON.parse(JSON.stringify(parsed)));
  const { data } = parsed;
  const times = [
    parsed.time,
    ...Object.keys(data).flatMap((name) => (name.endsWith('At') && data[name]) || []),
  ];
  for (const text of times) expect(Date.parse(text)).not.toBeNaN();
  if (parsed.type !== 'RoomChanged') return;
  const week = openIntervals(data, 0, 7 * 86_400_000);
  expect(week.length > 0 && week.every(({ start, end }) => start < end)).toBe(true);
}

fuzz('an event reads as it was written', 200, event, (sent) => {
  expect(parseEvent(JSON.stringify(sent), TYPES)).toEqual(sent);
});

fuzz('an event with a wrong field is refused, or can be used', 1000, event, edit, (sent, how) =>
  expectUsableOrRefused(JSON.stringify(edited(sent, how))),
);

fuzz('a damaged message is refused, or can be used', 300, event, damage, (sent, how) =>
  expectUsableOrRefused(damaged(Buffer.from(JSON.stringify(sent)), how).toString()),
);

fuzz(
  'any text can be kept as a dead letter',
  100,
  fc.string({ unit: 'binary' }),
  fc.nat(),
  (text, cut) => {
    const payload = text.slice(0, cut % (text.length + 1));
    const letter = toDeadLetter({ topic: 'room.events', key: payload, payload }, new Error('bad'));
    expect(letter.key.isWellFormed() && letter.payload.isWellFormed()).toBe(true);
    expect(letter.payload).toHaveLength(payload.length);
  },
);
