import {
  clock,
  idsOf,
  isolateFaults,
  Loop,
  pause,
  type Database,
  type Fault,
  type Platform,
  type Session,
} from '@catraca/platform';
import { Unsendable, type Bus } from '../bus.js';
import { MAX_EVENT_BYTES, type Message } from '../cloud-event.js';
import { OutboxRow } from '../tables.js';
import { readWaiting, waitingSince } from './backlog.js';
import { OUTBOX_CHANNEL } from './publish.js';
import { messagesIn, toRows } from './rows.js';

const BATCH_SIZE = 1000;
/**
 * A batch costs Kafka and each consumer far more than an event does. So the larger the last batch was,
 * the longer the relay waits for the next to fill, less the time that its oldest event has waited.
 */
const GATHER_MS_PER_EVENT = 4;
const LONGEST_GATHER_MS = 300;
/** A commit in this process wakes the relay at once; polling finds what other replicas left. */
const POLL_INTERVAL_MS = 250;

/** Gives each refused event a row of its own. Returns those that no other relay had parked already. */
async function park(
  session: Session,
  byRow: Map<number, Message[]>,
  faults: Fault<Message>[],
): Promise<Fault<Message>[]> {
  const left = await session.lock(OutboxRow, [...byRow.keys()], 'wait', ['id']);
  const messages = new Set(left.flatMap(({ id }) => byRow.get(id) ?? []));
  const fresh = faults.filter(({ item }) => messages.has(item));
  const rows = fresh.flatMap(({ item, error }) => {
    const parkedBecause = (error as Unsendable).message;
    return toRows([item], clock.now()).map((row) => ({ ...row, parkedBecause }));
  });
  await session.insert(OutboxRow, rows);
  return fresh;
}

/**
 * Moves one service's outbox to the bus. It deletes what was acknowledged and keeps no cursor, because
 * ids do not commit in order. Two relays at once only send some events twice.
 */
export class Relay {
  readonly loop: Loop;
  private last = { size: 0, sentAt: 0 };

  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly bus: Bus,
  ) {
    const name = `${database.service}:relay`;
    this.loop = new Loop({
      name,
      log: platform.log,
      intervalMs: POLL_INTERVAL_MS,
      step: async (stopping) => {
        const since = await waitingSince(database);
        if (since === undefined) return false;
        await this.gather(since, stopping);
        const size = (await platform.locks.runAlone(name, () => this.sendBatch())) ?? 0;
        this.last = { size, sentAt: clock.now() };
        return size > 0;
      },
    });
    database.listen(OUTBOX_CHANNEL, () => this.loop.wake());
  }

  private async gather(since: number, stopping: AbortSignal): Promise<void> {
    const wantedMs = Math.min(this.last.size * GATHER_MS_PER_EVENT, LONGEST_GATHER_MS);
    const gatheredMs = Math.max(0, clock.now() - Math.min(since, this.last.sentAt));
    if (gatheredMs < wantedMs) await pause(wantedMs - gatheredMs, stopping);
  }

  private async sendBatch(): Promise<number> {
    const rows = await readWaiting(this.database, BATCH_SIZE);
    if (rows.length === 0) return 0;
    const byRow = new Map(rows.map((row) => [row.id, messagesIn(row)]));
    const messages = [...byRow.values()].flat();
    const faults = await isolateFaults(
      messages,
      (some) => this.send(some),
      (error) => error instanceof Unsendable,
    );
    const parked = await this.database.transaction(async (session) => {
      const fresh = faults.length > 0 ? await park(session, byRow, faults) : [];
      await session.delete(OutboxRow, idsOf(rows));
      return fresh;
    });
    const { service } = this.database;
    for (const { item, error: err } of parked) {
      this.platform.log.error({ err, service, topic: item.topic }, 'event parked');
    }
    return messages.length;
  }

  private async send(messages: Message[]): Promise<void> {
    if (messages.some(({ payload }) => Buffer.byteLength(payload) > MAX_EVENT_BYTES)) {
      throw new Unsendable(`The event is over ${MAX_EVENT_BYTES} bytes.`);
    }
    await this.bus.send(messages);
  }
}
