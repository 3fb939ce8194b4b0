import { isDeepStrictEqual } from 'node:util';
import { until } from '@catraca/local-servers';
import { drive, type Load, type Request, type Result } from './drive.js';
import { ROOMS, scanAt, SMALL_ROOM, STUDENTS, type Person, type Site } from './site.js';
import { classroomOf } from './timetable.js';

/** Scans in each hundred. A student scans about five times a day, so a fifth are the day's first. */
const MIX = {
  firstEntry: 20,
  laterEntry: 20,
  move: 25,
  checkOut: 25,
  sameRoomAgain: 3,
  repeatedRequest: 3,
  checkOutFromOutside: 2,
  unknownStudent: 1,
  fullRoom: 1,
};
type Kind = keyof typeof MIX;

/** With no other room to move to, as many leave as enter. */
const ONE_ROOM_MIX = { ...MIX, move: 0, laterEntry: 25, checkOut: 45 };

/** Shares no factor with 100 or `ROOMS`, so stepping by it visits every kind and every door. */
const STRIDE = 37;
const LONGEST_CATCH_UP_MS = 120_000;

interface Step {
  request: Request;
  /** Notes what the right answer has changed. A student whose scan fails is not seen again. */
  note?: () => void;
}

type Pace = Pick<Load, 'count' | 'longestMs' | 'perSecond'> & {
  onEntry?: (reply: string, sentAt: number) => void;
};

/**
 * An ordinary day at the doors. Students enter the room of their class, move to another and back, and
 * leave. Every reply's status is checked, and so are the totals that the site has stored.
 */
export class Traffic {
  private readonly kinds: Kind[];
  private readonly inside: Person[] = [];
  private readonly outside: Person[] = [];
  private readonly totals = { inside: 0, visits: 0 };
  private lastEntry: Request | undefined;
  private arrived = 0;
  private strangers = 0;
  private isSmallRoomFull = false;

  constructor(
    readonly site: Site,
    private readonly rooms: typeof ROOMS | 1 = ROOMS,
  ) {
    this.kinds = Object.entries(rooms === 1 ? ONE_ROOM_MIX : MIX).flatMap(([kind, share]) =>
      Array<Kind>(share).fill(kind as Kind),
    );
  }

  /** Sends the next scans. Those that get 503 have failed, and any other wrong answer throws. */
  async send({ onEntry, ...pace }: Pace): Promise<Result> {
    const steps: Step[] = [];
    const wrong: string[] = [];
    const result = await drive({
      ...pace,
      urls: this.site.urls,
      request: (index) =>
        (steps[index] = this.next(this.kinds[(index * STRIDE) % 100] as Kind)).request,
      onSuccess: (index, reply, sentAt) => {
        const { request, note } = steps[index] as Step;
        note?.();
        if (note && request.status === 201) onEntry?.(reply, sentAt);
      },
      onFailure: (status, reply) => status === 503 || wrong.push(`${status} ${reply}`),
    });
    if (wrong.length > 0) throw new Error(`${wrong.length} wrong answers, such as ${wrong[0]}`);
    return result;
  }

  /** Waits until the site's reports count exactly what it has acknowledged. */
  untilCounted(): Promise<void> {
    return until(
      `the site to count ${JSON.stringify(this.totals)}`,
      async () => isDeepStrictEqual(await this.site.totals(), this.totals),
      { longestMs: LONGEST_CATCH_UP_MS, everyMs: 100 },
    );
  }

  /** A kind for which nobody is ready yet becomes a first entry. */
  private next(kind: Kind): Step {
    const { site, inside, outside, lastEntry } = this;
    if (kind === 'repeatedRequest' && lastEntry) return { request: lastEntry };
    if (kind === 'unknownStudent') {
      const stranger = { student: STUDENTS, door: this.strangers++ % this.rooms };
      return { request: scanAt(site, 'in', stranger, 404) };
    }
    const isUnready = kind === 'fullRoom' && !this.isSmallRoomFull;
    const from = kind === 'laterEntry' || kind === 'checkOutFromOutside' ? outside : inside;
    const person = kind === 'firstEntry' || isUnready ? undefined : from.shift();
    if (!person) return this.firstEntry();

    const unchanged = (request: Request): Step => ({ request, note: () => from.push(person) });
    if (kind === 'checkOutFromOutside') return unchanged(scanAt(site, 'out', person, 409));
    if (kind === 'sameRoomAgain') return unchanged(scanAt(site, 'in', person, 200));
    if (kind === 'fullRoom')
      return unchanged(scanAt(site, 'in', { ...person, door: SMALL_ROOM }, 409));
    if (kind === 'checkOut') return this.leave(person);

    const { student } = person;
    const classroom = classroomOf(student, this.rooms);
    if (from === outside) return this.enter({ student, door: classroom }, 1);
    const door = person.door === classroom ? (classroom + STRIDE) % this.rooms : classroom;
    return this.enter({ student, door }, 0);
  }

  /** The very first takes the small room's seat, and stays there. */
  private firstEntry(): Step {
    if (this.arrived === STUDENTS) throw new Error('Every student has arrived already.');
    const student = this.arrived++;
    const door = student === 0 ? SMALL_ROOM : classroomOf(student, this.rooms);
    return this.enter({ student, door }, 1);
  }

  private enter(person: Person, moreInside: 0 | 1): Step {
    const request = scanAt(this.site, 'in', person, 201);
    const note = (): void => {
      this.totals.visits += 1;
      this.totals.inside += moreInside;
      this.lastEntry = request;
      if (person.door === SMALL_ROOM) this.isSmallRoomFull = true;
      else this.inside.push(person);
    };
    return { request, note };
  }

  private leave(person: Person): Step {
    const note = (): void => {
      this.totals.inside -= 1;
      this.outside.push(person);
    };
    return { request: scanAt(this.site, 'out', person, 200), note };
  }
}
