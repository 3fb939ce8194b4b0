import { Clock } from './clock.js';
import { HOUR_MS } from './durations.js';

let elapsed;
beforeEach(() => {
  elapsed = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => elapsed);
});
afterEach(() => jest.restoreAllMocks());

/** A server whose clock is `start` plus the time elapsed, and which is read after `outMs`. */
const server = (start, outMs, backMs) => async () => {
  const time = start + (elapsed += outMs);
  elapsed += backMs;
  return time;
};

test("it is the machine's clock until it is set", () => {
  jest.spyOn(Date, 'now').mockReturnValue(1234);
  expect(new Clock().now()).toBe(1234);
});

test.each([HOUR_MS, -HOUR_MS])(
  'it follows a server that is %d ms from the machine',
  async (gap) => {
    const clock = new Clock();
    const start = Math.round(performance.timeOrigin) + gap;
    await clock.setBy(server(start, 1, 1));
    jest.spyOn(Date, 'now').mockReturnValue(0);
    elapsed += 5000;
    expect(Math.abs(clock.now() - (start + elapsed))).toBeLessThanOrEqual(1);
  },
);

test('a reading that was held up, on its way out or back, does not move it', async () => {
  const clock = new Clock();
  await clock.setBy(server(HOUR_MS, 0, 0));
  await clock.setBy(server(HOUR_MS, 20_000, 0));
  expect(clock.now()).toBe(HOUR_MS + elapsed);
  await clock.setBy(server(HOUR_MS, 0, 20_000));
  expect(clock.now()).toBe(HOUR_MS + elapsed);
});
