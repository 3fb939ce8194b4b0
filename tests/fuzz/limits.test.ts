import { Limiter, MemoryStore, readRateLimitHeaders } from '@catraca/limiter';
import { connectionRulesSchema, strictest } from '../../services/sync/src/connections/rules.js';
import { edit, edited, fuzz } from './support.js';
import fc from 'fast-check';

const MOST_CALLS = 101;
const limit = fc.integer({ min: 1, max: 100 });
const window = fc.constantFrom('1s', '1000ms', '60s', '1m', '90m', '24h', '1d', '366d');
const rules = fc.array(
  fc.oneof(
    fc.record({ kind: fc.constant('rolling'), limit, window }),
    fc.record({ kind: fc.constant('bucket'), limit, window, burst: limit }),
    fc.record({ kind: fc.constant('concurrency'), limit }),
    fc.record({
      kind: fc.constant('calendar'),
      limit,
      period: fc.constantFrom('minute', 'hour', 'day', 'month'),
      timeZone: fc.constantFrom('UTC', 'America/Sao_Paulo', 'Asia/Kathmandu'),
    }),
  ),
  { minLength: 1, maxLength: 4 },
);

/** Asks while time stands still, so that only a fresh quota is there to be had. */
async function expectToAllow(settings, percent) {
  const limiter = new Limiter({ store: new MemoryStore(() => Date.UTC(2026, 0, 5, 12)) });
  const budget = { key: 'api', rules: strictest(settings), margin: percent / 100 };
  const answers = await Promise.all(
    Array.from({ length: MOST_CALLS }, () => limiter.tryAcquire(budget)),
  );
  const permits = answers.filter(({ granted }) => granted);
  await Promise.all(permits.map((permit) => permit.cancel()));
  await limiter.close();

  const sizes = settings.map((rule) => (rule.kind === 'bucket' ? (rule.burst ?? 1) : rule.limit));
  const allowed = sizes.map((size) => Math.max(1, Math.floor((size * (100 - percent)) / 100)));
  expect(permits.length).toBe(Math.min(MOST_CALLS, ...allowed));
}

fuzz(
  'limits and a margin allow exactly what they say',
  150,
  rules,
  fc.nat(99),
  async (settings, percent) => {
    const parsed = connectionRulesSchema.parse(JSON.parse(JSON.stringify(settings)));
    expect(parsed).toEqual(settings);
    await expectToAllow(parsed, percent);
  },
);

fuzz(
  'a mistyped limit is refused by its place, or means what it says',
  300,
  rules,
  edit,
  async (settings, how) => {
    const given = edited(settings, how);
    const { data, error } = connectionRulesSchema.safeParse(given);
    if (error) return expect(error.issues.filter(({ path }) => path.length === 0)).toEqual([]);
    expect(data).toEqual(given);
    await expectToAllow(data, 0);
  },
);

const headers = fc.dictionary(
  fc.constantFrom(
    'Retry-After',
    'RateLimit',
    'Date',
    'X-RateLimit-Remaining',
    'X-RateLimit-Reset',
    'RateLimit-Limit',
  ),
  fc.oneof(
    fc.string(),
    fc.stringMatching(/^\d{1,400}(\.\d{1,3})?$/, { size: 'max' }),
    fc.stringMatching(/^("a";r=0;t=|remaining=0, reset=)-?\d{1,16}$/),
    fc.date().map((date) => date.toUTCString()),
    fc.constant('0'),
  ),
);

fuzz("a provider's headers never close a key for more than a day", 500, headers, (given) => {
  const { waitMs = 0 } = readRateLimitHeaders(given);
  expect(Number.isInteger(waitMs) && waitMs >= 0 && waitMs <= 86_400_000).toBe(true);
});
