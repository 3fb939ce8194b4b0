import { once } from 'node:events';
import { request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { eventually } from '../support/eventually.js';
import { provider } from '../support/provider.js';

export const SECRET = 'dummy+provider/secret==';
export const ANY_METHOD = {
  httpMethods: ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'],
};

export async function replyTo(call) {
  const [response] = await once(call, 'response');
  const bytes = await buffer(response);
  const { statusCode: status, headers } = response;
  const text = bytes.toString();
  return { status, headers, bytes, text, body: /^[[{]/.test(text) ? JSON.parse(text) : undefined };
}

/** A program with a gateway token of its own. It sends each path exactly as it is written. */
export async function programFor(catraca, name, scope = {}) {
  const { id, token } = await catraca.api.issue('gateway', { connections: [name], ...scope });
  const root = `/api/v1/connections/${name}/proxy`;
  const begin = (method, path, headers = {}, url = catraca.api.urlFor('/connections')) => {
    const options = { method, path: root + path, agent: false };
    const call = request(url, {
      ...options,
      headers: { authorization: `Bearer ${token}`, ...headers },
    });
    return call.on('error', () => undefined);
  };
  const send = (method, path, body?, headers?) => {
    const isJson = body?.constructor === Object;
    const call = begin(method, path, {
      ...(isJson && { 'content-type': 'application/json' }),
      ...headers,
    });
    return replyTo(call.end(isJson ? JSON.stringify(body) : body));
  };
  const get = (path, headers?) => send('GET', path, undefined, headers);
  const spent = async () =>
    (await catraca.api.read(`/connections/${name}/quota`)).spenders.find((it) => it.tokenId === id);
  return {
    id,
    token,
    root,
    begin,
    send,
    get,
    spent,
    getAtOnce: (path = '/') => get(path, { prefer: 'wait=0' }),
  };
}

/** A provider, an `http` connection to it, and a program that may send it anything. */
export async function gatewayTo(catraca, answer, fields = {}) {
  const source = await provider(answer);
  const name = await catraca.api.connect(
    source.connection({ secrets: { token: SECRET }, ...fields }),
  );
  return { source, name, program: await programFor(catraca, name, ANY_METHOD) };
}

export const untilWaiting = (catraca, count) =>
  eventually(async () => expect(await catraca.metric('sync', 'gateway_waiting_calls')).toBe(count));

export const untilCalls = ({ calls }, count) => eventually(() => expect(calls).toHaveLength(count));
