import { z } from 'zod';
import { count, countOrZero, flag, portOption } from '../simulator.js';

export const ifoodOptions = z.strictObject({
  port: portOption,
  authorization: z.enum(['centralised', 'distributed']).default('centralised'),
  shops: count.max(20_000).default(20),
  days: count.max(400).default(45).describe('Of history, up to yesterday.'),
  salesPerWeek: countOrZero.max(5000).default(35),
  emptyShopEvery: countOrZero.default(10).describe('0 leaves no shop without business.'),
  hasPayoutsToCome: flag(false, 'Each week that is not yet paid has a pending payout.'),
  hasOddities: flag(
    false,
    'Shop 1 has an entry of a new name, shop 2 a sale with no event, and shop 3 a short payout.',
  ),
  latencyMs: countOrZero.max(60_000).default(0),

  windowMs: count.default(60_000).describe('Of every limit. Less than a minute speeds a run up.'),
  tokenCalls: count.default(20).describe('In each window, for tokens and link codes apart.'),
  tokenSeconds: count.default(21_600),
  refreshTokenSeconds: count.default(168 * 3600),

  // What follows is unconfirmed, or differs between those who have met the real API.
  dataCalls: count.default(100).describe('In each window.'),
  callsAtOnce: count.default(20),
  countsEachEndpoint: flag(false, 'False counts all data calls together, which is stricter.'),
  sendsRetryAfter: flag(true, 'With a 429.'),
  sendsLimitHeaders: flag(true, 'X-RateLimit-Limit, -Remaining and -Reset.'),
  rotatesRefreshToken: flag(true, 'A renewal replaces the refresh token and ends the old one.'),
  namesBadCredentials: flag(true, 'False refuses a wrong secret with a bare 401.'),
  sendsCompleteUrl: flag(true, 'verificationUrlComplete, with a link code.'),
  unknownShopStatus: z.literal([403, 404]).default(404),
  emptyStatus: z.literal([404, 204, 200]).default(404).describe('Of a window with no rows.'),
  salesWindowDays: count.default(7).describe('Also reported: 8 and 90.'),
  pageSize: count.default(20).describe('Of sales. Also reported: 100.'),
  obeysSize: flag(
    false,
    'A size parameter sets the size of a page of sales. Events always obey it.',
  ),
  repeatsRows: flag(false, 'A page begins with the last row of the page before.'),
  overstatesTotal: flag(false, 'Sales are counted a page higher than those delivered.'),
  pagesAnticipations: flag(false, 'Anticipations come in pages too.'),
  countsAnticipationPages: flag(true, 'False sends only page and size, with no pageCount.'),
  acceptsFutureDates: flag(true, 'False refuses a range that ends after today.'),
  wrapsReplies: flag(false, 'An envelope comes inside a list of one.'),
  groupsPayouts: flag(true, 'False sends items bare, outside their calculation periods.'),
  salesMoneyAsText: flag(false, "A sale's amounts are strings."),
});
export type Options = z.infer<typeof ifoodOptions>;
