import { randomUUID } from 'node:crypto';
import {
  startCatraca,
  startCluster,
  until,
  type Catraca,
  type LocalCluster,
} from '@catraca/local-servers';
import { createConnection, type Connection, type RowDataPacket } from 'mysql2/promise';
import { drive, type Load, type Request, type Result } from './drive.js';

export const ROOMS = 200;
export const STUDENTS = 20_000;
export const MATRICULA_DIGITS = 7;

/** MariaDB's defaults, 128 MiB and 96 MiB, suit no server with millions of rows. */
const MARIADB_SETTINGS = ['--innodb-buffer-pool-size=8G', '--innodb-log-file-size=1G'];

interface Door {
  roomId: string;
  token: string;
}

type Pace = Partial<Pick<Load, 'count' | 'perSecond' | 'onSuccess'>>;

export const matriculaOf = (student: number): string =>
  String(student).padStart(MATRICULA_DIGITS, '0');

/** A check-in and an analytics process on real servers, with a kiosk at each room's door. */
export class Campus {
  private readonly doors: Door[] = [];

  private constructor(
    readonly cluster: LocalCluster,
    readonly checkin: Catraca,
    readonly analytics: Catraca,
    readonly sql: Connection,
  ) {}

  static async open(checkout?: string): Promise<Campus> {
    const cluster = await startCluster({ mariadb: MARIADB_SETTINGS });
    const env = {
      ...cluster.env,
      CATRACA_REQUESTS_PER_SECOND: '1000000',
      CATRACA_LOG_LEVEL: 'info',
    };
    const campus = new Campus(
      cluster,
      await startCatraca(['checkin'], env, checkout),
      await startCatraca(['analytics'], env, checkout),
      await createConnection(cluster.env.DATABASE_URL),
    );
    await campus.enrol();
    return campus;
  }

  /** A student's scan at a room's door, under a new idempotency key. */
  scan(direction: 'in' | 'out', student: number, door: number): Request {
    const { roomId, token } = this.doors[door] as Door;
    const body = {
      identificationMethod: 'MATRICULA',
      identificationValue: matriculaOf(student),
      idempotencyKey: randomUUID(),
    };
    return direction === 'in'
      ? { path: '/api/v1/checkin', token, body: { roomId, ...body } }
      : { path: '/api/v1/checkin/checkout', token, body };
  }

  /** Every student passes a door once. */
  pass(direction: 'in' | 'out', rooms: number, pace: Pace = {}, firstDoor = 0): Promise<Result> {
    return drive({
      url: this.checkin.url,
      count: STUDENTS,
      request: (student) => this.scan(direction, student, firstDoor + (student % rooms)),
      status: direction === 'in' ? 201 : 200,
      ...pace,
    });
  }

  /** Waits until analytics counts so many students inside, and so many visits in all if given. */
  untilInside(students: number, visits?: number): Promise<void> {
    return until(`analytics to count ${students} inside`, async () => {
      const [[row]] = await this.sql.query<RowDataPacket[]>(
        'SELECT SUM(occupancy) AS inside, SUM(visits) AS visits FROM analytics_room_totals',
      );
      return (
        Number(row?.inside) === students && (visits === undefined || Number(row?.visits) === visits)
      );
    });
  }

  async close(): Promise<void> {
    await Promise.all([this.checkin.stop(), this.analytics.stop(), this.sql.end()]);
    await this.cluster.dispose();
  }

  /** Adds `ROOMS` more doors, and returns their rooms' ids. */
  async addRooms(name: string, fields: object = {}): Promise<string[]> {
    const { checkin } = this;
    for (let room = 0; room < ROOMS; room += 1) {
      const code = `${name} ${room}`;
      const { id: roomId } = await checkin.call<{ id: string }>('POST', '/rooms', {
        code,
        capacity: STUDENTS,
        ...fields,
      });
      const kiosk = { role: 'kiosk', name: code, roomId };
      const { token } = await checkin.call<{ token: string }>('POST', '/tokens', kiosk);
      this.doors.push({ roomId, token });
    }
    return this.doors.slice(-ROOMS).map(({ roomId }) => roomId);
  }

  private async enrol(): Promise<void> {
    const { checkin } = this;
    await this.addRooms('Room');
    const rows = Array.from({ length: STUDENTS }, (_, it) => `${matriculaOf(it)},Student ${it}`);
    await checkin.call('POST', '/students/import', ['matricula,name', ...rows].join('\n'));
  }
}
