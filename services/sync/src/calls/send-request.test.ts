import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Agents, sendRequest } from './send-request.js';

async function call(
  provider: RequestListener,
  signal = new AbortController().signal,
  onArrival = () => {},
) {
  const server = createServer(provider);
  await once(server.listen({ host: '127.0.0.1', port: 0 }), 'listening');
  const url = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/list?page=2`);
  const agents = new Agents();
  try {
    return await sendRequest(agents.for(undefined), { url }, signal, onArrival);
  } finally {
    await agents.destroy();
    server.close().closeAllConnections();
  }
}

test('a reply in pieces is gathered, and an interim one before it is passed over', async () => {
  let arrivals = 0;
  const provider: RequestListener = (request, response) => {
    response.writeEarlyHints({ link: '</hint>; rel=preload' });
    response.write('asked for ');
    response.end(request.url);
  };
  const reply = await call(provider, undefined, () => void (arrivals += 1));
  expect([reply.status, reply.headers.link, arrivals]).toEqual([200, undefined, 1]);
  expect(reply.body.toString()).toBe('asked for /list?page=2');
});

test('a reply that is cut short is an error', async () => {
  const cutShort = call((_, response) => response.write('[1,', () => response.destroy()));
  await expect(cutShort).rejects.toMatchObject({ code: 'UND_ERR_SOCKET' });
});

test('the deadline ends a reply that has begun', async () => {
  const deadline = new AbortController();
  const late = new Error('late');
  const endless = call(
    (_, response) => response.write('['),
    deadline.signal,
    () => void setImmediate(() => deadline.abort(late)),
  );
  await expect(endless).rejects.toBe(late);
});

test('nothing is sent after the deadline', async () => {
  let calls = 0;
  const late = new Error('late');
  const unsent = call((_, response) => response.end(String(++calls)), AbortSignal.abort(late));
  await expect(unsent).rejects.toBe(late);
  expect(calls).toBe(0);
});
