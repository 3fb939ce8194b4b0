import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import Fastify from 'fastify';
import { readBodies } from './bodies.js';
import { allowSlowBody, supportRelays } from './relays.js';

test("a relayed body outlasts the server's deadline, which still ends any other", async () => {
  const deadlines = { requestTimeout: 300, headersTimeout: 300, connectionsCheckingInterval: 20 };
  const fastify = Fastify({ requestTimeout: 300, http: deadlines, forceCloseConnections: true });
  readBodies(fastify);
  supportRelays(fastify);
  // As the head arrives, so that a busy machine cannot let the deadline come first.
  fastify.server.prependListener('request', (raw) => raw.url === '/relayed' && allowSlowBody(raw));
  fastify.post('/relayed', { config: { relays: true } }, ({ raw }) => text(raw));
  fastify.post('/usual', () => 'read');
  const url = await fastify.listen({ host: '127.0.0.1', port: 0 });
  const begin = (path) => {
    const call = request(url + path, { method: 'POST', headers: { 'content-length': 4 } });
    call.on('error', () => undefined).write('ab');
    return call;
  };

  const relayed = begin('/relayed');
  await once(fastify.server, 'request');
  const [refusal] = await once(begin('/usual'), 'response');
  expect(refusal.statusCode).toBe(408);
  const [reply] = await once(relayed.end('cd'), 'response');
  expect(await text(reply)).toBe('abcd');
  await fastify.close();
});
