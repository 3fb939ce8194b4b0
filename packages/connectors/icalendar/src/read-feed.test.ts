import { TestConnection } from '@catraca/connector-kit/testing';
import icalendar from './index.js';

const DAY = 86_400_000;
const FIRST = Math.floor(Date.now() / DAY) * DAY + 3 * DAY;

function calendar(count, uidPrefix = 'a') {
  const events = Array.from({ length: count }, (_, n) => {
    const start = new Date(FIRST + n * DAY).toISOString().replace(/[-:]|\.\d+/g, '');
    return `BEGIN:VEVENT\nUID:${uidPrefix}${n}\nSUMMARY:MAT1\nDTSTART:${start}\nDURATION:PT1H\nEND:VEVENT\n`;
  });
  return `BEGIN:VCALENDAR\n${events.join('')}END:VCALENDAR\n`;
}

const connect = (provider, address = 'http://127.0.0.1/feed.ics') =>
  new TestConnection(icalendar, { secrets: { address }, provider });

test('a webcal address is read over HTTPS, with its password in a header', async () => {
  const connection = connect(() => calendar(1), ' WEBCAL://ana:p%40ss@127.0.0.1:8443/a.ics?k=1\n');
  await connection.run();
  expect(connection.calls).toMatchObject([
    {
      url: 'https://127.0.0.1:8443/a.ics?k=1',
      headers: { authorization: `Basic ${btoa('ana:p@ss')}` },
    },
  ]);
  expect(() => connect(() => '', 'calendar.ics')).toThrow('must start with');
});

test('losing most of what is to come is held back, but new UIDs for the same meetings are not', async () => {
  let body = calendar(120);
  const connection = connect(() => body);
  await connection.run();
  body = calendar(120, 'b');
  expect((await connection.run()).counts).toMatchObject({ removed: 120 });
  body = calendar(10, 'b');
  expect((await connection.run()).counts).toMatchObject({ removed: 0 });
  expect((await connection.run({ allowMassRemoval: true })).counts).toMatchObject({ removed: 110 });
});
