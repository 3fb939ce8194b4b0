import { MIB } from '@catraca/platform';

const MAX_AHEAD_BYTES = 25 * MIB;

/**
 * A body that is streamed. A hang-up shows only once all that came before it has been read, so the
 * body is read ahead while its call waits.
 */
export class Upload {
  private readonly ahead: Buffer[] = [];
  private readonly readingAhead: Promise<void>;
  private isWaiting = true;

  /** `length` is in bytes, if the caller declared it. `mayKeep` says whether there is room for a piece. */
  constructor(
    private readonly source: AsyncGenerator<Buffer>,
    readonly length: string | undefined,
    mayKeep: (bytes: number) => boolean,
  ) {
    this.readingAhead = this.readAhead(mayKeep);
    // `chunks` throws it, if the call is ever sent.
    this.readingAhead.catch(() => undefined);
  }

  async *chunks(): AsyncGenerator<Buffer> {
    this.isWaiting = false;
    yield* this.ahead.splice(0);
    await this.readingAhead;
    yield* this.ahead.splice(0);
    yield* this.source;
  }

  /** Lets the rest go by, unless it is being sent. */
  discard(): void {
    if (this.isWaiting) this.source.return(undefined).catch(() => undefined);
    this.isWaiting = false;
  }

  private async readAhead(mayKeep: (bytes: number) => boolean): Promise<void> {
    for (let bytes = 0; bytes <= MAX_AHEAD_BYTES;) {
      const next = await this.source.next();
      if (next.done) return;
      this.ahead.push(next.value);
      bytes += next.value.length;
      if (!this.isWaiting || !mayKeep(next.value.length)) return;
    }
  }
}
