import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterTests } from './after-tests.js';

const servers = [];
afterTests(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

const usedPorts = new Set();

/** Quotas and blocks go by origin, so an earlier test's port would bring that test's with it. */
async function listenOnNewPort(server) {
  for (;;) {
    await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 2048 }), 'listening');
    const { port } = server.address();
    if (!usedPorts.has(port)) {
      usedPorts.add(port);
      return port;
    }
    await once(server.close(), 'close');
  }
}

/**
 * A provider for one test. `answer(call, response)` returns the JSON to send, a status, or nothing if it
 * writes the response itself.
 */
export async function provider(answer) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, 'http://127.0.0.1');
    const call = {
      number: calls.length,
      at: Date.now(),
      url: request.url,
      headers: request.headers,
      account: decodeURIComponent(pathname.slice(1)),
      query: Object.fromEntries(searchParams),
    };
    calls.push(call);
    call.body = await text(request).catch(() => '');
    const reply = await answer(call, response);
    if (typeof reply === 'number') response.writeHead(reply).end();
    else if (Array.isArray(reply) || reply?.constructor === Object)
      response.end(JSON.stringify(reply));
  });
  servers.push(server);
  const url = `http://127.0.0.1:${await listenOnNewPort(server)}`;

  /** An `http` connection to it, with no limits and quick retries unless `fields` say otherwise. */
  const connection = ({ settings = {}, ...fields } = {}) => ({
    connector: 'http',
    settings: { url: `${url}/{account}`, ...settings },
    limits: [],
    retry: { attempts: 3, baseMs: 20, maxMs: 100 },
    ...fields,
  });
  return { url, calls, connection };
}

export const accounts = (count, prefix = 'a') =>
  Array.from({ length: count }, (_, n) => ({ id: `${prefix}${n}` }));

/** One item, named for the account that asked. */
export const oneItem = ({ account }) => [{ id: account }];

/** A promise with its `open` function, to hold a provider's reply back. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { opened, open };
}
