import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { createParamDecorator } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { clock } from '../clock.js';
import { WEEK_MS } from '../durations.js';

const END_GRACE_MS = 1000;

export const HEARTBEAT = Buffer.from(': heartbeat\n\n');

/** Bytes, so that many streams can share one copy. */
export function serverEvent(name: string, data: object): Buffer {
  return Buffer.from(`event: ${name}\ndata: ${JSON.stringify(data)}\n\n`);
}

/** A reply of server-sent events. Until it is opened, the route may still refuse. */
export class EventStream {
  private readonly response: ServerResponse;

  constructor(private readonly reply: FastifyReply) {
    this.response = reply.raw;
  }

  /** Whether the client is reading slower than events are sent. */
  get isBacklogged(): boolean {
    return this.response.writableNeedDrain;
  }

  get isOver(): boolean {
    return this.response.destroyed || this.response.writableEnded;
  }

  open(): void {
    this.reply.hijack().headers({
      'content-type': 'text/event-stream; charset=utf-8',
      // An idle connection left behind would hold up a shutdown.
      connection: 'close',
      // nginx would otherwise hold events back.
      'x-accel-buffering': 'no',
    });
    this.response.writeHead(200, this.reply.getHeaders() as OutgoingHttpHeaders).flushHeaders();
    this.endOnExpiry();
  }

  send(event: Buffer): void {
    if (!this.isOver) this.response.write(event);
  }

  /** A reader that has stopped reading is not waited for. */
  end(): void {
    this.response.end();
    setTimeout(() => this.response.destroy(), END_GRACE_MS).unref();
  }

  private endOnExpiry(): void {
    const expiresAt = this.reply.request.credential?.expiresAt;
    if (expiresAt === undefined) return;
    // A timer cannot wait for months. A reader whose stream ends early only connects again.
    const timer = setTimeout(() => this.end(), Math.min(expiresAt - clock.now(), WEEK_MS)).unref();
    this.response.once('close', () => clearTimeout(timer));
  }
}

/** Injects the request's `EventStream`. */
export const Events = createParamDecorator(
  (_: unknown, context) => new EventStream(context.switchToHttp().getResponse<FastifyReply>()),
);
