/**
 * The time by which the services date things and end leases, stays and waits. Replicas compare what
 * the others wrote, so in a cluster it is the database's time, whatever their machines' clocks say.
 */
export class Clock {
  /** From `performance.now()`, which never steps. Unset while this is the machine's clock. */
  private offsetMs: number | undefined;

  /** Epoch milliseconds. */
  now(): number {
    return this.offsetMs === undefined ? Date.now() : Math.floor(performance.now() + this.offsetMs);
  }

  /**
   * `read` gives the true time at some moment during its call. The clock moves only as far as it must
   * to agree with that, so a slow reading cannot make it worse.
   */
  async setBy(read: () => Promise<number>): Promise<void> {
    const askedAt = performance.now();
    const time = await read();
    const [least, most] = [time - performance.now(), time - askedAt];
    this.offsetMs = Math.min(Math.max(this.offsetMs ?? performance.timeOrigin, least), most);
  }
}

export const clock = new Clock();
