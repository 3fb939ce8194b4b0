import type { OutgoingHttpHeaders, ServerResponse } from 'node:http';
import type { Reply } from '@catraca/connector-kit';
import type { FastifyReply } from 'fastify';
import type { Exchange } from '../exchange.js';
import { headersOf, type Passage } from './headers.js';
import { PageLinks } from './page-links.js';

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
  const { mask, proxyPath } = passage;
  const headers = Object.assign(headersOf(reply, passage), to.getHeaders() as OutgoingHttpHeaders);
  const isJson = /json/i.test(String(headers['content-type']));
  const links = isJson ? new PageLinks(reply.url.origin, proxyPath) : undefined;
  if (links && to.request.method !== 'HEAD') delete headers['content-length'];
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
      const masked = mask.push(chunk);
      if (!response.write(links?.push(masked) ?? masked)) await drainedOrClosed(response);
    }
    response.end(links?.end(mask.end()) ?? mask.end());
  } catch {
    breakOff();
  } finally {
    clearImmediate(flushing);
    exchange.cutOff.removeEventListener('abort', breakOff);
  }
}
