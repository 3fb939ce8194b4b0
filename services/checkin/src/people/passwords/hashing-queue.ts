import { busy } from '@catraca/platform';

/** About six seconds of work. */
const MOST_PER_CALLER = 32;
const MOST_STRANGERS = 256;

/** Who waits. A stranger is known only by an address. */
export interface Asker {
  id: string;
  isStranger: boolean;
}

/**
 * Runs one hash at a time, so that no flood of sign-ins takes more than one core from the doors.
 * Callers take turns and strangers go last, so a flood delays others' sign-ins by one hash.
 */
export class HashingQueue {
  private readonly known = new Map<string, (() => void)[]>();
  private readonly strangers = new Map<string, (() => void)[]>();
  private isRunning = false;

  async run<T>(asker: Asker, hash: () => Promise<T>): Promise<T> {
    if (this.isRunning) await this.turnOf(asker);
    this.isRunning = true;
    try {
      return await hash();
    } finally {
      this.startNext();
    }
  }

  private turnOf({ id, isStranger }: Asker): Promise<void> {
    const lines = isStranger ? this.strangers : this.known;
    const line = lines.get(id) ?? [];
    const isCrowded = isStranger && line.length === 0 && lines.size >= MOST_STRANGERS;
    if (isCrowded || line.length >= MOST_PER_CALLER) throw busy('overloaded');
    lines.set(id, line);
    return new Promise((resolve) => line.push(resolve));
  }

  private startNext(): void {
    const lines = this.known.size > 0 ? this.known : this.strangers;
    const [first] = lines;
    this.isRunning = first !== undefined;
    if (!first) return;
    const [id, [start, ...rest]] = first;
    // A map keeps the order of insertion, so this sends the caller to the back.
    lines.delete(id);
    if (rest.length > 0) lines.set(id, rest);
    start?.();
  }
}
