import { createHash } from 'node:crypto';

/** A repeatable stream of choices. Each actor has its own, so that timing does not mix them. */
export class Random {
  private drawn = 0;

  constructor(
    private readonly seed: number,
    private readonly actor: string,
  ) {}

  between(low: number, high: number): number {
    const hash = createHash('sha256').update(`${this.seed}/${this.actor}/${this.drawn++}`).digest();
    return low + (high - low) * (hash.readUInt32BE() / 2 ** 32);
  }

  chance(share: number): boolean {
    return this.between(0, 1) < share;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[Math.floor(this.between(0, choices.length))] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const ranked = items.map((item) => ({ item, rank: this.between(0, 1) }));
    return ranked.sort((a, b) => a.rank - b.rank).map(({ item }) => item);
  }
}
