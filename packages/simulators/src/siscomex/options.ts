import { z } from 'zod';
import { count, countOrZero, flag, portOption } from '../simulator.js';

const seconds = z.number().min(0).max(86_400);

/** Past the first few, each option stands for something that the portal's documents leave open. */
export const siscomexOptions = z.strictObject({
  port: portOption,
  dues: countOrZero.max(100_000).default(285),
  invoicesPerDue: count.max(999).default(4),
  invoicesWithoutDue: countOrZero.max(100_000).default(20),
  auth: z.enum(['key', 'certificate']).default('key'),
  windowSeconds: seconds.positive().default(3600).describe('Less than an hour speeds it all up.'),
  loginIntervalSeconds: seconds.default(60),
  tokenSeconds: seconds.positive().default(3600),
  outage: flag(false, 'Answer everything with the nightly outage.'),

  limit: count.default(1000).describe('Calls in each window.'),
  countsBy: z.enum(['path', 'user']).default('path').describe('user counts all paths together.'),
  countsFailures: z.boolean().default(true),
  blockStatus: z.int().min(200).max(599).default(422).describe('The status of PUCX-ER1001.'),
  blockTimeFormat: z.enum(['seconds', 'minutes', 'date']).default('seconds'),
  blockGrows: flag(false, 'Each call during a block adds a window to it.'),
  utcOffsetHours: z.int().min(-12).max(14).default(-3).describe('Of midnight and quoted times.'),
  outageStatus: z.int().min(200).max(599).default(503),

  rotatesTokens: flag(true, 'Each reply brings a new CSRF token.'),
  loginDisplaces: flag(true, 'A login cancels the earlier tokens.'),
  jwtSeconds: seconds.positive().default(86_400),
  expiryIsEpoch: flag(true, 'False sends the milliseconds that are left.'),
  forbiddenStatus: z.literal([401, 403]).default(403),

  lastPageStatus: z.literal([200, 206]).default(200),
  pastTheEndStatus: z.literal([204, 416]).default(204),
  sendsRange: flag(false, 'Pages of acts carry Content-Range.'),
  actsMoveRevision: flag(false, "Linking an act changes its DU-E's date."),
  checksDueDigit: flag(false, 'A wrong check digit gets 400, not 404.'),
  takesLettersInKeys: z.boolean().default(true),
  sendsConfirmationDate: z.boolean().default(true),
  linkOrigin: z.string().optional().describe('Where links point, if not at the simulator.'),
});
export type SiscomexOptions = z.infer<typeof siscomexOptions>;
