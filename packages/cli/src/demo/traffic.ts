import { randomInt } from 'node:crypto';
import { pause } from '@catraca/platform/basics';
import { RequestError, type Client } from '../client.js';
import type { Campus, DemoRoom } from './campus.js';

const SCAN_INTERVAL_MS = 700;
const TIDE_MS = 600_000;

/** The students who come and go now. Each room's crowd rises and falls around its demand. */
export class Traffic {
  private readonly outside: string[];
  private readonly crowds: { room: DemoRoom; inside: string[] }[];

  constructor(
    private readonly client: Client,
    { rooms, matriculas }: Campus,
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
    const [matricula] = this.outside.splice(randomInt(this.outside.length), 1) as [string];
    const isIn = await this.scan('/checkin', matricula, { roomId });
    (isIn ? inside : this.outside).push(matricula);
    // After a refusal someone makes way, so that a full room does not stay frozen.
    if (!isIn && randomInt(3) === 0) await this.leave(inside);
  }

  private async leave(inside: string[]): Promise<void> {
    const matricula = inside.shift();
    if (matricula === undefined) return;
    await this.scan('/checkin/checkout', matricula);
    this.outside.push(matricula);
  }

  /** Refusals are part of the show, and whoever tries the console may cause more. */
  private async scan(route: string, matricula: string, fields = {}): Promise<boolean> {
    const identity = { identificationMethod: 'MATRICULA', identificationValue: matricula };
    try {
      await this.client.json('POST', route, { ...identity, ...fields });
      return true;
    } catch (error) {
      if (error instanceof RequestError && error.status !== undefined) return false;
      throw error;
    }
  }
}

function wanted({ capacity, demand }: DemoRoom): number {
  const tide = Math.sin(2 * Math.PI * (Date.now() / TIDE_MS + 7 * demand));
  return capacity * (demand + 0.12 * tide);
}
