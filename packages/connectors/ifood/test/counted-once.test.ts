import { anticipationRecord } from '../src/records.js';
import { numberTwins } from '../src/twins.js';
import { anticipation, event, fakeIfood, MARCH } from './fake-ifood.js';

const days = (from, to = from) => ({ from, to });
const stored = (connection, kind) =>
  connection
    .find(kind)
    .map(({ data }) => `${data.date} ${Object.values(data.cents).at(-1)}`)
    .sort();

describe('an anticipation', () => {
  async function afterChange(before, after, second) {
    const shop = { anticipations: before };
    const connection = fakeIfood({ a: shop });
    await connection.run({ feeds: ['anticipations'], from: '2025-01-01', to: '2025-06-30' });
    shop.anticipations = after;
    expect((await connection.run({ feeds: ['anticipations'], ...second })).isComplete).toBe(true);
    return stored(connection, 'anticipation');
  }
  const first = anticipation('2025-03-04', 10);

  test.each([
    ['within what is read', '2025-03-06', 10, MARCH],
    ['from a day that is not read', '2025-03-06', 10, days('2025-03-06')],
    ['from a window that is now empty', '2025-06-20', 10, days('2025-06-20')],
    ['with a new amount', '2025-03-20', 9, days('2025-03-20')],
  ])('that moves %s counts once', async (_, date, amount, second) =>
    expect(await afterChange([first], [anticipation(date, amount)], second)).toEqual([
      `${date} ${amount}00`,
    ]),
  );

  test('whose type or original date is corrected, or whose twin is withdrawn, counts once', async () => {
    const corrected = { ...first, type: 'OTHER', originalPaymentDate: '2025-05-07' };
    expect(await afterChange([first], [corrected], MARCH)).toHaveLength(1);
    expect(await afterChange([first, first], [first], MARCH)).toHaveLength(1);
  });

  test('stays beside an equal one of another day, and through an empty reply', async () => {
    const both = [first, anticipation('2025-03-20', 10)];
    expect(await afterChange([first], both, days('2025-03-20'))).toHaveLength(2);
    expect(await afterChange(both, [], MARCH)).toHaveLength(2);
  });

  test('stays when its row cannot be read', async () => {
    const shop = { anticipations: [{ ...first }, anticipation('2025-03-05', 7)] };
    const connection = fakeIfood({ a: shop });
    await connection.run(MARCH);
    shop.anticipations[0].feeAmount = 'R$ 1';
    expect((await connection.run(MARCH)).rejected).toHaveLength(1);
    expect(stored(connection, 'anticipation')).toHaveLength(2);
  });

  test('that an earlier release stored twice is mended by the next job, and not asked for again', async () => {
    const rows = [anticipation('2025-03-06', 10), anticipation('2025-03-07', 10)];
    const connection = fakeIfood({ a: { anticipations: rows } });
    connection.save({ records: numberTwins([first, ...rows].map(anticipationRecord), {}) }, 'a');
    await connection.run({ feeds: ['anticipations'] });
    expect(stored(connection, 'anticipation')).toEqual(['2025-03-06 1000', '2025-03-07 1000']);
    connection.calls.length = 0;
    await connection.run({ feeds: ['anticipations'] });
    expect(connection.calls).toHaveLength(1);
  });
});

describe('an event', () => {
  test.each([
    ['amount', event('s', '2025-03-12', 9), MARCH, '2025-03-12 900'],
    ['date', event('s', '2025-03-25', 10), days('2025-03-25'), '2025-03-25 1000'],
  ])('whose %s changes counts once', async (_, changed, second, expected) => {
    const shop = { events: [event('s', '2025-03-12', 10)] };
    const connection = fakeIfood({ a: shop });
    await connection.run(MARCH);
    shop.events = [changed];
    await connection.run(second);
    expect(stored(connection, 'event')).toEqual([expected]);
  });

  const many = Array.from({ length: 150 }, (_, n) => event(`s${n}`, '2025-03-12', 1));
  test.each([
    ['a twin just past the end of a page', { events: many.with(100, many[99]) }, 150, 0],
    ['a twin far from it', { events: many.with(140, many[3]) }, 150, 0],
    ['a row that slides onto the next page', { events: many, slides: () => true }, 150, 0],
    [
      'a twin that no page size tells apart',
      { events: many.with(100, many[99]), size: 100 },
      149,
      1,
    ],
  ])('is counted or reported with %s', async (_, shop, count, doubts) => {
    const connection = fakeIfood({ a: shop });
    const { rejected } = await connection.run({ feeds: ['events'], ...days('2025-03-12') });
    expect([connection.find('event').length, rejected.length]).toEqual([count, doubts]);
  });
});
