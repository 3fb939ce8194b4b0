import { Readable } from 'node:stream';
import { neverConnected, type Reply, type Request } from '@catraca/connector-kit';
import { message, Problem } from '@catraca/platform';
import type { Dispatcher } from 'undici';
import { unpack } from './reply/unpack.js';
import type { Upload } from './request/upload.js';

/** How much of a reply a connector gets to read. */
const KEPT_BYTES = 64 * 1024;

function silence(): Problem {
  const text = 'The provider did not answer in time. The call may have had its effect.';
  return new Problem(504, 'provider_timeout', message('gateway_timeout', text));
}

/**
 * One request to the provider and its reply, both streamed. It is cut off when no byte has moved for
 * `timeoutMs`, so a large body may take as long as it needs.
 */
export class Exchange {
  /** Whether the reply has been read to its end. */
  isWhole = false;
  private readonly controller = new AbortController();
  private readonly watchdog: NodeJS.Timeout;
  private response: Dispatcher.ResponseData | undefined;
  private chunks: AsyncIterator<Buffer, undefined> | undefined;
  private readonly readAhead: Buffer[] = [];
  private readonly kept: Buffer[] = [];
  private keptBytes = 0;

  constructor(timeoutMs: number) {
    this.watchdog = setTimeout(() => this.cut(silence()), timeoutMs);
  }

  get cutOff(): AbortSignal {
    return this.controller.signal;
  }

  get hasReply(): boolean {
    return this.response !== undefined;
  }

  /** The last bytes that were read. */
  get tail(): Buffer {
    return Buffer.concat(this.kept).subarray(-KEPT_BYTES);
  }

  /** Returns the reply as soon as its head has come, with no body. */
  async send(dispatcher: Dispatcher, request: Request, upload?: Upload): Promise<Reply> {
    const url = new URL(request.url);
    this.response = await dispatcher.request({
      origin: url.origin,
      path: url.pathname + url.search,
      method: request.method ?? 'GET',
      headers: { ...request.headers, 'content-length': upload?.length },
      body: upload ? Readable.from(this.watched(upload), { objectMode: false }) : request.body,
      signal: this.cutOff,
    });
    // It may be cut off before anyone reads it.
    this.response.body.on('error', () => undefined);
    this.watchdog.refresh();
    const { statusCode: status, headers } = this.response;
    return { url, status, headers, body: Buffer.alloc(0) };
  }

  /** Starts on the body. That of a refusal is read at once, since it may say what to do next. */
  async open(reply: Reply, method: string | undefined): Promise<void> {
    this.chunks = unpack(reply, this.response?.body as Readable, method)[Symbol.asyncIterator]();
    if (reply.status < 300) return;
    for (let chunk; this.keptBytes < KEPT_BYTES && (chunk = await this.read());) {
      this.readAhead.push(chunk);
    }
    reply.body = Buffer.concat(this.readAhead);
  }

  async *body(): AsyncGenerator<Buffer> {
    yield* this.readAhead.splice(0);
    for (let chunk; (chunk = await this.read());) yield chunk;
  }

  /** Says what an error of `send` or `open` means to the caller. It names no URL, which may hold a key. */
  explain(error: unknown): Problem {
    const cause: unknown = this.cutOff.aborted ? this.cutOff.reason : error;
    if (cause instanceof Problem) return cause;
    const { code, name } = (cause ?? {}) as { code?: unknown; name?: string };
    const why = typeof code === 'string' ? code : String(name);
    if (cause && neverConnected(cause)) {
      const text = `The provider cannot be reached (${why}), so the call was not sent.`;
      return new Problem(
        502,
        'provider_unreachable',
        message('gateway_unreachable', text, { why }),
      );
    }
    const text = `No whole reply came (${why}). The call may have had its effect.`;
    return new Problem(502, 'no_reply', message('gateway_no_reply', text, { why }));
  }

  /** Ends it, unless it has ended. */
  cut(reason?: Error): void {
    clearTimeout(this.watchdog);
    if (!this.isWhole) this.controller.abort(reason);
  }

  private async read(): Promise<Buffer | undefined> {
    const chunk = this.isWhole ? undefined : (await this.chunks?.next())?.value;
    if (!chunk) {
      this.isWhole = true;
      return undefined;
    }
    this.watchdog.refresh();
    this.kept.push(chunk);
    this.keptBytes += chunk.length;
    while (this.keptBytes - (this.kept[0]?.length ?? 0) >= KEPT_BYTES) {
      this.keptBytes -= this.kept.shift()?.length ?? 0;
    }
    return chunk;
  }

  private async *watched(upload: Upload): AsyncGenerator<Buffer> {
    for await (const chunk of upload.chunks()) {
      this.watchdog.refresh();
      yield chunk;
    }
  }
}
