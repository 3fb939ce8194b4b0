import { z } from 'zod';
import { DAY_MS, HOUR_MS, numbered } from '../formats.js';
import { RollingCount } from '../rolling-count.js';
import {
  count,
  countOrZero,
  createServer,
  listen,
  portOption,
  type Simulation,
} from '../simulator.js';

const SECRET = 'private-dummy-0123456789';

export const icalendarOptions = z.strictObject({
  port: portOption,
  classes: countOrZero.max(10_000).default(6),
  rooms: z.string().default('A-101,A-102').describe('The locations, with commas between them.'),
  weeksBack: countOrZero.max(100).default(1),
  weeksAhead: count.max(100).default(12),
  callsPerSecond: count.default(10),
});

export interface FeedSimulation extends Simulation {
  /** Each event's lines. A test may change them. */
  events: string[][];
  quota: RollingCount;
}

const stamp = (time: number): string => new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

/** An event that stands alone, in UTC, as TimeEdit and WebUntis write them. */
export function makeFeedEvent(uid: string, title: string, room: string, start: number): string[] {
  const times = [`DTSTART:${stamp(start)}`, `DTEND:${stamp(start + 2 * HOUR_MS)}`];
  return [`UID:${uid}`, `SUMMARY:${title}`, `LOCATION:${room}`, ...times];
}

/** Each class meets once a week. */
function term(options: z.infer<typeof icalendarOptions>): string[][] {
  const { classes, weeksBack, weeksAhead } = options;
  const rooms = options.rooms.split(',');
  const today = Math.floor(Date.now() / DAY_MS) * DAY_MS;
  return numbered(classes, (n) =>
    numbered(weeksBack + weeksAhead, (week) => {
      const day = today + ((week - 1 - weeksBack) * 7 + (n % 5)) * DAY_MS;
      const room = rooms[n % rooms.length] ?? '';
      return makeFeedEvent(
        `${n}-${day}`,
        `EXT${900 + n}`,
        room,
        day + (12 + 2 * (n % 4)) * HOUR_MS,
      );
    }),
  ).flat();
}

export async function startFeed(
  given: z.input<typeof icalendarOptions> = {},
): Promise<FeedSimulation> {
  const options = icalendarOptions.parse(given);
  const app = createServer();
  const quota = new RollingCount(options.callsPerSecond, 1000);
  app.get(`/calendar/${SECRET}/basic.ics`, (_, reply) => {
    const seconds = quota.secondsToWait();
    if (seconds > 0) return reply.status(429).header('retry-after', seconds).send();
    const events = simulation.events.flatMap((it) => ['BEGIN:VEVENT', ...it, 'END:VEVENT']);
    const lines = ['BEGIN:VCALENDAR', 'VERSION:2.0', ...events, 'END:VCALENDAR', ''];
    return reply.type('text/calendar; charset=utf-8').send(lines.join('\r\n'));
  });
  const server = await listen(app, options.port);
  const simulation: FeedSimulation = {
    ...server,
    connection: {
      connector: 'icalendar',
      settings: {},
      secrets: { address: `${server.url}/calendar/${SECRET}/basic.ics` },
      limits: [{ kind: 'rolling', limit: options.callsPerSecond, window: '1s' }],
    },
    events: term(options),
    quota,
  };
  return simulation;
}
