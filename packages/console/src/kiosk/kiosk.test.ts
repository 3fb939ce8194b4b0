import { burstIn } from './reader-burst.js';
import { RecentTaps } from './recent-taps.js';
import { identifierOf, isWellFormed } from './scan.js';
import { ServerClock } from './server-clock.js';

const HOUR = 3_600_000;
const NOON = Date.parse('2026-03-02T12:00:00Z');

describe('a reader', () => {
  const typed = (text, from, gap) => [...text].map((key, n) => ({ key, at: from + n * gap }));

  test('is told from a person by its pace', () => {
    expect(burstIn(typed('00AB12', 0, 10), 60)).toBe('00AB12');
    expect(burstIn(typed('00AB12', 0, 50), 300)).toBe('00AB12');
    expect(burstIn(typed('001234', 0, 110), 660)).toBeUndefined();
    expect(burstIn(typed('001234', 0, 10), 2000)).toBeUndefined();
    expect(burstIn([], 0)).toBeUndefined();
  });

  test('may pause briefly, and its text is kept apart from what a person typed before', () => {
    const strokes = [...typed('77', 0, 200), ...typed('00A', 3000, 10), ...typed('B12', 3300, 10)];
    expect(burstIn(strokes, 3330)).toBe('00AB12');
  });

  test('may type a badge in upper or lower case, but not a CPF of the wrong length', () => {
    expect(identifierOf('BADGE.A-1.B.C ', 'CARD').identificationMethod).toBe('QR_CODE');
    expect(isWellFormed(identifierOf('529.982.247-25', 'CPF'))).toBe(true);
    expect(isWellFormed(identifierOf('5299822472', 'CPF'))).toBe(false);
    expect(isWellFormed(identifierOf('door.a.b.c', 'QR_CODE'))).toBe(false);
  });
});

test('a second tap of a card is ignored until three seconds after its answer, and other cards are not', () => {
  const taps = new RecentTaps();
  expect(taps.repeated('a', 0)).toBeUndefined();
  taps.begin('a', 'no');
  expect([taps.repeated('a', 9000), taps.repeated('b', 9000)]).toEqual(['no', undefined]);
  taps.shown('no', 10_000);
  expect([taps.repeated('a', 12_999), taps.repeated('a', 13_000)]).toEqual(['no', undefined]);
});

describe("the kiosk's clock", () => {
  let storage;
  beforeEach(() => {
    const items = new Map();
    storage = { getItem: (key) => items.get(key), setItem: (key, value) => items.set(key, value) };
    jest.useFakeTimers({ now: NOON - 5 * HOUR });
    new ServerClock(storage).set(NOON);
  });
  afterEach(() => jest.useRealTimers());

  test("keeps the server's time through a reload, and goes on after the device's is reset", () => {
    jest.advanceTimersByTime(HOUR);
    expect(new ServerClock(storage).now()).toBe(NOON + HOUR);
    jest.setSystemTime(0);
    const restarted = new ServerClock(storage);
    expect(restarted.now()).toBe(NOON + HOUR);
    jest.advanceTimersByTime(HOUR);
    expect(restarted.now()).toBe(NOON + 2 * HOUR);
  });

  test("dates a scan again if the device's clock was put right while offline", () => {
    const clock = new ServerClock(storage);
    jest.setSystemTime(NOON + HOUR);
    const scan = { scannedAt: clock.now(), deviceTime: Date.now() };
    jest.advanceTimersByTime(HOUR);
    clock.set(NOON + 2 * HOUR);
    expect(clock.timeOf(scan)).toBe(NOON + HOUR);
  });
});
