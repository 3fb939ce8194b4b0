import { pause } from '../clock.js';
import type { Room, Scan, ScanAttempt } from '../history.js';
import { Random } from '../random.js';
import type { Exchange, Request } from '../rig/ingress.js';
import type { Client } from './client.js';

/** Fewer seats than students, so that most rooms are full or one short of it. */
const CAPACITIES = [1, 2, 3, 4, 5];
const STUDENTS = 24;
/** Students scan at multiples of this interval, so that their scans race. */
const TICK_MS = 400;

export interface Student {
  id: string;
  matricula: string;
}
type Door = Room & { token: string };

/** Students who enter, move and leave, at kiosks that send some scans twice. */
export class Doors {
  readonly scans: Scan[] = [];
  private readonly doors: Door[] = [];
  private readonly students: Student[] = [];
  private staffToken = '';

  constructor(
    private readonly client: Client,
    private readonly seed: number,
  ) {}

  get rooms(): Room[] {
    return this.doors.map(({ id, capacity }) => ({ id, capacity }));
  }

  async prepare(): Promise<void> {
    const { client } = this;
    for (const capacity of CAPACITIES) {
      const { id } = await client.create<Room>('/rooms', { code: `R${capacity}`, capacity });
      const { token } = await client.issue({ role: 'kiosk', roomId: id });
      this.doors.push({ id, capacity, token });
    }
    for (let number = 1; number <= STUDENTS; number += 1) {
      const student = { matricula: `M${number}`, name: `Student ${number}` };
      this.students.push(await client.create<Student>('/students', student));
    }
    this.staffToken = (await client.issue({ role: 'staff' })).token;
  }

  async run(stopping: AbortSignal): Promise<void> {
    await Promise.all(this.students.map((student) => this.comeAndGo(student, stopping)));
  }

  /** Sends a scan to this one replica. Once it is answered, so are the scans queued there before it. */
  async scanAt(replica: string): Promise<void> {
    const random = new Random(this.seed, replica);
    const scan = this.newScan(random.pick(this.students), random.pick(this.doors));
    await scan(replica);
  }

  private async comeAndGo(student: Student, stopping: AbortSignal): Promise<void> {
    const random = new Random(this.seed, student.matricula);
    const sent: (() => Promise<unknown>)[] = [];
    for (;;) {
      const ticks = Math.floor(random.between(1, 10));
      await pause(ticks * TICK_MS - (performance.now() % TICK_MS), stopping);
      if (stopping.aborted) return;

      const anyScan = (): (() => Promise<Exchange>) =>
        this.newScan(student, random.chance(0.25) ? undefined : random.pick(this.doors));
      const send = anyScan();
      const replies: Promise<unknown>[] = [send()];
      // At times: the same key twice at once, the same student at two doors, or an old key again.
      if (random.chance(0.15)) replies.push(send());
      if (random.chance(0.15)) replies.push(anyScan()());
      if (random.chance(0.1) && sent.length > 0) replies.push(random.pick(sent)());
      const [first] = (await Promise.all(replies)) as [Exchange];
      if (first.status === 200 || first.status === 201) sent.push(send);
    }
  }

  /** Returns a function that sends the scan, under the same key each time. With no door it checks out. */
  newScan(student: Student, door?: Door): (only?: string) => Promise<Exchange> {
    const key = `scan-${this.scans.length}`;
    const scan: Scan = { key, studentId: student.id, roomId: door?.id ?? null, attempts: [] };
    this.scans.push(scan);
    const request: Request = {
      service: 'checkin',
      method: 'POST',
      path: door ? '/checkin' : '/checkin/checkout',
      token: door?.token ?? this.staffToken,
      body: {
        roomId: door?.id,
        identificationMethod: 'MATRICULA',
        identificationValue: student.matricula,
        idempotencyKey: key,
      },
    };
    const record = ({ body, ...attempt }: Exchange): void => {
      const isSuccess = attempt.status === 200 || attempt.status === 201;
      scan.attempts.push(isSuccess ? { ...attempt, reply: body as ScanAttempt['reply'] } : attempt);
    };
    return (only) => this.client.sendUntilAnswered(request, record, only);
  }
}
