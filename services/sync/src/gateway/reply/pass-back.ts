import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { Reply } from '@catraca/connector-kit';
import type { FastifyReply } from 'fastify';
import type { Exchange } from '../exchange.js';
import { headersOf, type Passage } from './headers.js';

function drainedOrClosed(response: ServerResponse): Promise<void> {
  return new Promise((resolve) => {
    const go = (): void => {
      response.off('drain', go).off('close', go);
      resolve();
    };
    response.on('drain', go).on('close', go);
  });
}

/** Streams the provider's reply, no faster than the caller reads it. It throws only before the head is sent. */
export async function passBack(
  exchange: Exchange,
  reply: Reply,
  to: FastifyReply,
  passage: Passage,
): Promise<void> {
  const { mask } = passage;
  const headers = Object.assign(headersOf(reply, passage), to.getHeaders() as OutgoingHttpHeaders);
  const response = to.hijack().raw;
  // The head goes with the first bytes if they are here already, and otherwise without them.
  const flushing = setImmediate(() => response.flushHeaders());
  // A reply that breaks off must not look whole to the caller.
  const breakOff = (): void => void response.destroy();
  exchange.cutOff.addEventListener('abort', breakOff);
  try {
    response.writeHead(reply.status, headers);
    for await (const chunk of exchange.body()) {
      clearImmediate(flushing);
      if (response.destroyed) continue;
      if (!response.write(mask.push(chunk))) await drainedOrClosed(response);
    }
    response.end(mask.end());
  } catch {
    breakOff();
  } finally {
    clearImmediate(flushing);
    exchange.cutOff.removeEventListener('abort', breakOff);
  }
}
