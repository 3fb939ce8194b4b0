import { randomInt } from 'node:crypto';
import { ApiError } from '@catraca/api-client';
import { pause } from '@catraca/platform/basics';
import type { Client } from '../client.js';
import type { Campus, DemoRoom } from './campus.js';

const SCAN_INTERVAL_MS = 700;
const CYCLE_MS = 600_000;

/** The students who come and go now. Each room's crowd rises and falls around its demand. */
export class Traffic {
  private readonly outside: string[];
  private readonly crowds: { room: DemoRoom; inside: string[] }[];

  constructor(
    private readonly client: Client,
    { rooms, matriculas }: Campus,
    /** By room: the students of the class that is meeting there, who come before anyone else. */
    private readonly expected: Map<string, string[]>,
  ) {
    this.outside = [...matriculas];
    this.crowds = rooms.map((room) => ({ room, inside: [] }));
  }

  async fillRooms(): Promise<void> {
    const entries = this.crowds.flatMap(({ room, inside }) =>
      Array.from({ length: Math.round(wanted(room)) }, () => this.enter(room, inside)),
    );
    await Promise.all(entries);
  }

  async run(stopping: AbortSignal): Promise<void> {
    for (let turn = 0; !stopping.aborted; turn += randomInt(1, this.crowds.length)) {
      const { room, inside } = this.crowds[turn % this.crowds.length] as Traffic['crowds'][number];
      await (inside.length < wanted(room) ? this.enter(room, inside) : this.leave(inside));
      await pause(SCAN_INTERVAL_MS, stopping);
    }
  }

  private async enter({ id: roomId }: DemoRoom, inside: string[]): Promise<void> {
    const due = this.outside.indexOf(this.expected.get(roomId)?.pop() ?? '');
    const next = due < 0 ? randomInt(this.outside.length) : due;
    const [matricula] = this.outside.splice(next, 1) as [string];
    const isIn = await this.scan(matricula, roomId);
    (isIn ? inside : this.outside).push(matricula);
    // After a refusal someone makes way, so that a full room does not stay frozen.
    if (!isIn && randomInt(3) === 0) await this.leave(inside);
  }

  private async leave(inside: string[]): Promise<void> {
    const matricula = inside.shift();
    if (matricula === undefined) return;
    await this.scan(matricula);
    this.outside.push(matricula);
  }

  /** Checks in to a room, or with none checks out. A refusal is expected, and returns false. */
  private async scan(identificationValue: string, roomId?: string): Promise<boolean> {
    const body = { identificationMethod: 'MATRICULA', identificationValue } as const;
    try {
      if (roomId) await this.client.post('/checkin', { body: { ...body, roomId } });
      else await this.client.post('/checkin/checkout', { body });
      return true;
    } catch (error) {
      if (error instanceof ApiError && error.status > 0) return false;
      throw error;
    }
  }
}

function wanted({ capacity, demand }: DemoRoom): number {
  const swing = Math.sin(2 * Math.PI * (Date.now() / CYCLE_MS + 7 * demand));
  return capacity * (demand + 0.12 * swing);
}
