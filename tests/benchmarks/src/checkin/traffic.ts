import { ROOMS, STUDENTS, type Campus } from './campus.js';
import { drive, type Request, type Result } from './drive.js';

/** Scans in each hundred. A student scans about five times a day, so a fifth are the day's first. */
const MIX = {
  firstEntry: 20,
  laterEntry: 20,
  move: 25,
  checkOut: 25,
  sameRoomAgain: 3,
  repeatedRequest: 3,
  unknownStudent: 2,
  checkOutFromOutside: 2,
};
type Kind = keyof typeof MIX;

const KINDS = Object.entries(MIX).flatMap(([kind, share]) => Array<Kind>(share).fill(kind as Kind));
/** Shares no factor with 100 or `ROOMS`, so stepping by it visits every kind and every door. */
const STRIDE = 37;

interface Person {
  student: number;
  door: number;
}

/** A scan, and the list to which its student returns once it is answered. */
type Step = [request: Request, person?: Person, then?: Person[]];

/** An ordinary day at the doors. It is the same on every run, and every reply's status is checked. */
export class Traffic {
  private readonly inside: Person[] = [];
  private readonly outside: Person[] = [];
  private lastAnswered: Request | undefined;
  private arrived = 0;
  private entries = 0;

  constructor(
    private readonly campus: Campus,
    private readonly students = STUDENTS,
  ) {}

  /** Sends the next scans, and then waits for analytics to count them. */
  async send(count: number): Promise<Result> {
    const steps: Step[] = [];
    const result = await drive({
      url: this.campus.checkin.url,
      count,
      status: 201,
      request: (index) => (steps[index] = this.next(KINDS[(index * STRIDE) % 100] as Kind))[0],
      onSuccess: (index) => {
        const [request, person, then] = steps[index] as Step;
        if (person) then?.push(person);
        if (then === this.inside) this.lastAnswered = request;
      },
    });
    if (result.failed > 0) throw new Error(`${result.failed} scans got an unexpected reply.`);
    await this.campus.untilInside(this.inside.length, this.entries);
    return result;
  }

  /** A kind for which nobody is ready yet becomes a first entry. */
  private next(kind: Kind): Step {
    const { inside, outside, lastAnswered } = this;
    if (kind === 'repeatedRequest' && lastAnswered) return [lastAnswered];
    if (kind === 'unknownStudent') {
      return [this.scan('in', { student: this.students, door: this.entries % ROOMS }, 404)];
    }
    const from = kind === 'laterEntry' || kind === 'checkOutFromOutside' ? outside : inside;
    const person = kind === 'firstEntry' ? undefined : from.shift();
    if (!person) return this.enter(this.newcomer());
    if (kind === 'checkOut') return [this.scan('out', person, 200), person, outside];
    if (kind === 'checkOutFromOutside') return [this.scan('out', person, 409), person, outside];
    if (kind === 'sameRoomAgain') return [this.scan('in', person, 200), person, inside];
    return this.enter({ ...person, door: (person.door + STRIDE) % ROOMS });
  }

  private newcomer(): Person {
    if (this.arrived === this.students) throw new Error('Every student has arrived already.');
    const student = this.arrived++;
    return { student, door: student % ROOMS };
  }

  private enter(person: Person): Step {
    this.entries += 1;
    return [this.scan('in', person, 201), person, this.inside];
  }

  private scan(direction: 'in' | 'out', { student, door }: Person, status: number): Request {
    return { ...this.campus.scan(direction, student, door), status };
  }
}
