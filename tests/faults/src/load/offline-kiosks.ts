import { MAX_STAY_MS, SEAT_HOLD_MS } from '../checks/forgotten.js';
import { now, pause } from '../clock.js';
import type { OfflineScan, Room, Upload } from '../history.js';
import { Random } from '../random.js';
import type { Exchange, Request } from '../rig/ingress.js';
import type { Client } from './client.js';
import type { Doors, Student } from './doors.js';

const CAPACITY = 3;
const NEWCOMERS = 3;
const DUE_IN_MS = 2000;
const BETWEEN_ROOMS_MS = 4000;
const MINUTE_MS = 60_000;

/** For each student, how long ago they scanned in, and out if they did. */
const BACKLOG: { in: number; out?: number }[] = [
  { in: MAX_STAY_MS - DUE_IN_MS },
  { in: 180 * MINUTE_MS, out: 120 * MINUTE_MS },
  { in: SEAT_HOLD_MS + 5 * MINUTE_MS },
  { in: SEAT_HOLD_MS - 30 * MINUTE_MS },
];

/**
 * In one new room after another, a kiosk uploads scans that leave the room full. One of those visits
 * then falls due, and one may be displaced, so three newcomers race for two seats.
 */
export class OfflineKiosks {
  readonly rooms: Room[] = [];
  readonly uploads: Upload[] = [];
  private readonly random: Random;

  constructor(
    private readonly client: Client,
    private readonly doors: Doors,
    seed: number,
  ) {
    this.random = new Random(seed, 'offline');
  }

  async run(stopping: AbortSignal): Promise<void> {
    for (let count = 0; !stopping.aborted; count += 1) {
      await this.fillRoom(`U${count}`);
      await pause(BETWEEN_ROOMS_MS, stopping);
    }
  }

  /** Gives the room up if something of it was created without its id being told. */
  private async fillRoom(code: string): Promise<void> {
    const { client, random } = this;
    const room = await client.call<Room>('checkin', '/rooms', { code, capacity: CAPACITY });
    if (!room) return;
    const { id: roomId, capacity } = room;
    this.rooms.push({ id: roomId, capacity });
    const grant = { name: 'faults', role: 'kiosk', roomId };
    const [kiosk, students] = await Promise.all([
      client.call<{ token: string }>('checkin', '/tokens', grant),
      this.enrol(code, BACKLOG.length + NEWCOMERS),
    ]);
    if (!kiosk || students.length < BACKLOG.length + NEWCOMERS) return;

    const startedAt = Math.floor(now());
    const scans = BACKLOG.flatMap((agos, index) =>
      Object.entries(agos).map(([direction, agoMs]) => ({
        key: `upload-${code}-${index}-${direction}`,
        studentId: (students[index] as Student).id,
        roomId,
        direction: direction as OfflineScan['direction'],
        scannedAt: startedAt - agoMs,
      })),
    );
    const shuffled = random.shuffled(scans);
    const [first, second] = [shuffled.slice(0, 2), shuffled.slice(2)];
    await Promise.all([this.upload(first, kiosk.token, 2), this.upload(second, kiosk.token, 1)]);

    // Either the product's own loop or a newcomer's scan is the first to find the visit overdue.
    await pause(startedAt + DUE_IN_MS + random.between(500, 3000) - now());
    const door = { id: roomId, capacity, token: kiosk.token };
    await Promise.all(students.slice(BACKLOG.length).map((it) => this.doors.newScan(it, door)()));
  }

  private async enrol(code: string, count: number): Promise<Student[]> {
    const created = Array.from({ length: count }, (_, index) => {
      const matricula = `${code}S${index}`;
      return this.client.call<Student>('checkin', '/students', { matricula, name: matricula });
    });
    return (await Promise.all(created)).filter((it) => it !== undefined);
  }

  /** Sends that many copies at once. */
  private async upload(scans: OfflineScan[], token: string, copies: number): Promise<void> {
    const attempts: Upload['attempts'] = [];
    this.uploads.push({ scans, attempts });
    const body = {
      scans: scans.map(({ key, scannedAt, ...scan }) => ({
        ...scan,
        idempotencyKey: key,
        scannedAt: new Date(scannedAt).toISOString(),
      })),
    };
    const path = '/checkin/offline';
    const request: Request = { service: 'checkin', method: 'POST', path, token, body };
    const record = ({ body: reply, ...attempt }: Exchange): void => {
      const { results } = (reply ?? {}) as { results?: { status: string }[] };
      attempts.push({ ...attempt, results: results?.map(({ status }) => status) });
    };
    await Promise.all(
      Array.from({ length: copies }, () => this.client.sendUntilAnswered(request, record)),
    );
  }
}
