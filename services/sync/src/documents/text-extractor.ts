import { clock, message, MIB, Problem } from '@catraca/platform';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { Mutex } from 'async-mutex';
import type { Piscina } from 'piscina';
import type { Extraction, Refusal, Upload } from './extract-text.js';

const MAX_WAITING_BYTES = 512 * MIB;
const MAX_SECONDS = 120;
const MAX_MEMORY_MIB = 1024;
const IDLE_MS = 30_000;

const BUSY = message('uploads_busy', 'Other uploads are being read. Try again.');
const TOO_HEAVY = message(
  'document_too_heavy',
  `Reading it takes more than ${MAX_SECONDS} s or ${MAX_MEMORY_MIB} MiB. Split the document.`,
  { seconds: MAX_SECONDS, mib: MAX_MEMORY_MIB },
);

/** Reads files one at a time in another thread, so that no document holds up a request. */
@Injectable()
export class TextExtractor implements OnApplicationShutdown {
  private readonly turns = new Mutex();
  private pool: Piscina<Upload, Extraction | Refusal> | undefined;
  private waitingBytes = 0;

  async extract(upload: Upload): Promise<Extraction> {
    const { length } = upload.file;
    if (this.waitingBytes + length > MAX_WAITING_BYTES) {
      throw new Problem(503, 'overloaded', BUSY, { headers: { 'retry-after': '5' } });
    }
    this.waitingBytes += length;
    const extraction = await this.turns
      .runExclusive(() => this.withinLimits(upload))
      .finally(() => (this.waitingBytes -= length));
    if ('tooLarge' in extraction) throw new Problem(413, 'document_too_large', extraction.tooLarge);
    return extraction;
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool?.destroy();
  }

  /** A small file can unpack without end, into buffers that a thread's heap limit does not count. */
  private async withinLimits(upload: Upload): Promise<Extraction | Refusal> {
    const pool = (this.pool ??= await startPool());
    const stop = new AbortController();
    const mostMemory = process.memoryUsage.rss() + MAX_MEMORY_MIB * MIB;
    const deadline = clock.now() + MAX_SECONDS * 1000;
    const watch = setInterval(() => {
      if (process.memoryUsage.rss() > mostMemory || clock.now() > deadline) stop.abort();
    }, 50);
    try {
      return await pool.run(upload, { signal: stop.signal });
    } catch (error) {
      const ranOut = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
      if (!stop.signal.aborted && !ranOut) throw error;
      return { tooLarge: TOO_HEAVY };
    } finally {
      clearInterval(watch);
    }
  }
}

async function startPool(): Promise<Piscina<Upload, Extraction | Refusal>> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL('./extract-text.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    resourceLimits: { maxOldGenerationSizeMb: MAX_MEMORY_MIB },
  });
}
