import { readRateLimitHeaders } from './headers.js';

const NOW = Date.parse('2030-01-01T00:00:00Z');
const usedUp = (reset) => ({ 'X-RateLimit-Remaining': '0', 'X-RateLimit-Reset': String(reset) });

test.each([
  [{ 'Retry-After': '58' }, 58_000],
  [{ 'Retry-After': '0.5' }, 500],
  [{ 'Retry-After': 'Tue, 01 Jan 2030 00:02:00 GMT' }, 120_000],
  [
    { 'Retry-After': 'Tue, 01 Jan 2030 00:02:00 GMT', Date: 'Tue, 01 Jan 2030 00:01:50 GMT' },
    10_000,
  ],
  [{ 'Retry-After': 'Mon, 31 Dec 2029 00:00:00 GMT' }, 0],
  [{ 'Retry-After': '99999999999' }, 86_400_000],
  [{ 'Retry-After': String(NOW / 1000 + 4) }, 4_000],
  [{ 'Retry-After': String(NOW + 4_000) }, 4_000],
  [{ 'Retry-After': String(NOW / 1000 - 4) }, 0],
  [{ 'Retry-After': '5', ...usedUp(60) }, 5_000],
  [usedUp(30), 30_000],
  [usedUp(NOW / 1000 + 45), 45_000],
  [usedUp(NOW + 1_500), 1_500],
  [{ 'RateLimit-Remaining': '0', 'RateLimit-Reset': '7' }, 7_000],
  [{ RateLimit: 'limit=100, remaining=0, reset=9' }, 9_000],
  [{ RateLimit: '"second";r=0;t=1, "hour";r=0;t=900, "day";r=40;t=9000' }, 900_000],
  [{ RateLimit: '"default";r=3;t=30' }, undefined],
  [{ 'X-RateLimit-Remaining': '', 'X-RateLimit-Reset': '30' }, undefined],
  [{ 'Retry-After': 'soon', RateLimit: ';;;' }, undefined],
  [{ 'Retry-After': '-5' }, undefined],
  [{}, undefined],
])('%j asks for a wait of %s ms', (headers, waitMs) => {
  expect(readRateLimitHeaders(headers, NOW).waitMs).toBe(waitMs);
  expect(readRateLimitHeaders(new Headers(headers), NOW).waitMs).toBe(waitMs);
});

test('reports the advertised quota', () => {
  const headers = {
    'x-ratelimit-limit': '200',
    'x-ratelimit-remaining': ['12'],
    'x-ratelimit-reset': 4,
  };
  expect(readRateLimitHeaders(headers)).toEqual({ limit: 200, remaining: 12, resetMs: 4_000 });
});
