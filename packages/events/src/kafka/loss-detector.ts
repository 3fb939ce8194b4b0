import { clock } from '@catraca/platform';
import type { Admin } from 'kafkajs';

/** For each partition, the first offset that is dated `time` or later, or else its end. */
interface Snapshot {
  time: number;
  offsets: Map<number, number>;
}

/**
 * Notices a topic that was made anew or cut short, even if it has since grown past its old length.
 * While a topic is only added to, the offset for a given time never falls, whatever the clocks do.
 */
export class LossDetector {
  private readonly latest = new Map<string, Snapshot>();

  constructor(private readonly admin: Admin) {}

  /** `onLoss` gets a time at which the topic was still intact. If it throws, it is called again. */
  async check(topic: string, onLoss: (intactAt: number) => Promise<void>): Promise<void> {
    // The new snapshot comes first, or a loss between the two reads would be missed.
    const next = await this.read(topic, clock.now());
    const old = this.latest.get(topic);
    if (old) {
      const { offsets } = await this.read(topic, old.time);
      const hasFallen = [...old.offsets].some(([at, offset]) => (offsets.get(at) ?? 0) < offset);
      if (hasFallen) await onLoss(old.time);
    }
    this.latest.set(topic, next);
  }

  private async read(topic: string, time: number): Promise<Snapshot> {
    const found = await this.admin.fetchTopicOffsetsByTimestamp(topic, time);
    return { time, offsets: new Map(found.map((it) => [it.partition, Number(it.offset)])) };
  }
}
