import fc from 'fast-check';
import { bucket, calendar, concurrency, rolling } from '../helpers.js';

export const PROCESSES = 3;
export const TIMEOUT_MS = 1_500;

/** Local midnights that begin a day on which the clocks change, and one that does not. */
const DAYS = [
  ['America/New_York', '2026-03-08T05:00Z'],
  ['America/New_York', '2026-11-01T04:00Z'],
  ['America/Sao_Paulo', '2018-11-04T03:00Z'],
  ['America/Sao_Paulo', '2019-02-16T02:00Z'],
  ['America/Havana', '2025-11-02T04:00Z'],
  ['Australia/Lord_Howe', '2026-04-04T13:00Z'],
  ['Asia/Kathmandu', '2026-06-14T18:15Z'],
];

const size = fc.integer({ min: 2, max: 6 });

const rule = (timeZone) =>
  fc.oneof(
    fc.tuple(size, fc.constantFrom('1s', '3s')).map((args) => rolling(...args)),
    size.map((limit) => rolling(limit * 5, '2s', { unit: 'tokens' })),
    fc
      .tuple(size, fc.constantFrom('minute', 'hour', 'day'))
      .map(([limit, period]) => calendar(limit * 2, period, timeZone)),
    fc.tuple(size, size).map(([limit, burst]) => bucket(limit, '1s', burst - 1)),
    size.map((limit) => concurrency(limit - 1)),
  );

const process = fc.nat(PROCESSES - 1);

const call = fc.record({
  type: fc.constant('call'),
  process,
  account: fc.constantFrom('a', 'b'),
  priority: fc.integer({ min: -1, max: 1 }),
  reserved: fc.integer({ min: 1, max: 10 }),
  usedShare: fc.constantFrom(1, 1, 0.5, 0),
  maxWaitMs: fc.constantFrom(0, 500, 4_000),
  /** Between getting the permit and trying to use it. */
  pauseMs: fc.constantFrom(0, 0, 0, 0, 300, 2_500),
  travelMs: fc.oneof(fc.nat(80), fc.nat(1_000)),
  workMs: fc.nat(400),
  fate: fc.constantFrom(
    ...['replies', 'replies', 'replies', 'streams', 'is throttled'],
    ...['is not answered', 'is cancelled', 'is aborted'],
  ),
});

const event = fc.oneof(
  { weight: 30, arbitrary: call },
  { weight: 8, arbitrary: fc.record({ type: fc.constant('wait'), ms: fc.nat(1_200) }) },
  { weight: 1, arbitrary: fc.record({ type: fc.constantFrom('crash', 'lose reply'), process }) },
  {
    weight: 1,
    arbitrary: fc.record({ type: fc.constant('change'), by: fc.constantFrom(0, 1, 4) }),
  },
  {
    weight: 2,
    arbitrary: fc.record({
      type: fc.constant('skip'),
      hours: fc.constantFrom(1, 1, 2, 22, 23, 24),
    }),
  },
);

export const history = fc.constantFrom(...DAYS).chain(([timeZone, midnight]) =>
  fc.record({
    start: fc.constant(Date.parse(midnight) - 1_000),
    globalRules: fc.array(rule(timeZone), { minLength: 1, maxLength: 2 }),
    accountRules: fc.array(rule(timeZone), { maxLength: 2 }),
    storeDelaysMs: fc.array(fc.nat(30), { minLength: 3, maxLength: 7 }),
    arrivesWithinMs: fc.constantFrom(undefined, 1_000),
    events: fc.array(event, { minLength: 30, maxLength: 80, size: 'max' }),
  }),
);
