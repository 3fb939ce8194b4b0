import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { pipeline } from 'node:stream/promises';
import { freePort } from '@catraca/local-servers';
import { eventually } from '../support/eventually.js';
import { provider } from '../support/provider.js';
import { ANY_METHOD, gatewayTo, programFor, replyTo, SECRET, untilCalls } from './support.js';

const MIB = 2 ** 20;

export function passing(catraca) {
  const { api } = catraca;
  const programAt = async (url) => {
    const name = await api.connect({ connector: 'http', settings: { url }, limits: [] });
    return programFor(catraca, name, ANY_METHOD);
  };

  test('each method goes on with its path, query, headers and body, and its reply comes back', async () => {
    const { source, program } = await gatewayTo(catraca, ({ body }, response) => {
      const headers = { etag: '"7"', 'x-method': response.req.method, 'x-request-id': 'theirs' };
      response.writeHead(418, headers).end(`got ${body}`);
    });
    const path = '/a%2Fb/ç/?$filter=a+b%20c&x&x=2'.replace('ç', '%C3%A7');
    const headers = {
      'content-type': 'text/xml',
      'idempotency-key': 'k',
      prefer: 'wait=9, return=minimal',
    };
    for (const method of ['POST', 'PUT', 'PATCH']) {
      expect(await program.send(method, path, '<a/>', headers)).toMatchObject({
        status: 418,
        text: 'got <a/>',
        headers: {
          etag: '"7"',
          'x-method': method,
          'x-provider-request-id': 'theirs',
          'catraca-relayed': 'true',
        },
      });
      expect(source.calls.at(-1)).toMatchObject({
        url: path,
        headers: { ...headers, prefer: 'return=minimal', authorization: `Bearer ${SECRET}` },
      });
    }
    for (const method of ['GET', 'HEAD', 'DELETE', 'OPTIONS']) {
      expect((await program.send(method, '/')).headers['x-method']).toBe(method);
    }
    expect((await program.send('TRACE', '/')).status).toBe(404);
    expect((await program.get('/', { prefer: 'wait=soon' })).body.message).toMatch(/^Prefer: /);
    expect(source.calls).toHaveLength(7);
  });

  test('both bodies flow while they are being written, and may be larger than any that is held', async () => {
    const echo = createServer(
      (request, response) => void pipeline(request, response).catch(() => 0),
    );
    await once(echo.listen(0, '127.0.0.1'), 'listening');
    const program = await programAt(`http://127.0.0.1:${echo.address().port}/`);
    const call = program.begin('POST', '/');
    call.write('ping');
    const [response] = await once(call, 'response');
    const chunks = response[Symbol.asyncIterator]();
    expect(String((await chunks.next()).value)).toBe('ping');

    const [sent, got] = [createHash('md5'), createHash('md5')];
    const piece = randomBytes(MIB);
    const sending = pipeline(function* () {
      for (let n = 0; n < 70; n += 1) yield (sent.update(piece), piece);
    }, call);
    for await (const chunk of chunks) got.update(chunk);
    await sending;
    expect(got.digest('hex')).toBe(sent.digest('hex'));
    echo.close().closeAllConnections();
  });

  test('a reply may outlast the timeout while it moves, and one that falls silent is broken off', async () => {
    let provided;
    const { program } = await gatewayTo(
      catraca,
      (_, response) => void (provided = response).flushHeaders(),
      { timeoutMs: 3000 },
    );
    const [response] = await once(program.begin('GET', '/').end(), 'response');
    const chunks = response[Symbol.asyncIterator]();
    for (const began = Date.now(); Date.now() < began + 3500;) {
      setTimeout(() => provided.write('tick\n'), 100);
      expect(String((await chunks.next()).value)).toBe('tick\n');
    }
    await expect(chunks.next()).rejects.toThrow('aborted');
  });

  test('a body over its limit is refused before anything is sent', async () => {
    const { source, program } = await gatewayTo(catraca, () => 200);
    for (const [method, mib] of [
      ['POST', 2048],
      ['GET', 25],
    ]) {
      const call = program.begin(method, '/', { 'content-length': mib * MIB + 1 });
      call.flushHeaders();
      expect((await replyTo(call)).body).toMatchObject({ status: 413, params: { mib } });
      call.destroy();
    }
    const undeclared = { 'transfer-encoding': 'chunked', connection: 'keep-alive' };
    expect((await program.send('GET', '/', Buffer.alloc(26 * MIB), undeclared)).status).toBe(413);
    expect(source.calls).toEqual([]);
  });

  test('a call is sent once, whatever becomes of it, and the refusal says whether it left', async () => {
    const { source, name, program } = await gatewayTo(catraca, ({ account }, response) => {
      if (account === 'reset') return void response.destroy();
      if (account === 'cut') return void response.write('{"a":', () => response.destroy());
      return Number(account) || undefined;
    });
    for (const method of ['GET', 'POST']) {
      expect((await program.send(method, '/reset')).body).toMatchObject({
        status: 502,
        reason: 'no_reply',
      });
      await expect(program.send(method, '/cut')).rejects.toThrow();
      for (const status of [401, 500, 503]) {
        expect((await program.send(method, `/${status}`)).status).toBe(status);
      }
    }
    await api.patch(`/connections/${name}`, 1, { timeoutMs: 3000 });
    expect((await program.send('POST', '/silent')).body).toMatchObject({
      status: 504,
      reason: 'provider_timeout',
    });
    await untilCalls(source, 11);

    const nobody = await programAt(`http://127.0.0.1:${await freePort()}/`);
    expect((await nobody.get('/')).body).toMatchObject({
      status: 502,
      reason: 'provider_unreachable',
    });
  });

  test('a lapsed login is renewed, after which a read is sent again and a write is not', async () => {
    let [issued, valid, isRefused] = [0, '', false];
    const source = await provider(({ account, headers }) => {
      if (account !== 'token') return headers.authorization === `Bearer ${valid}` ? 200 : 401;
      return isRefused ? 401 : { access_token: (valid = `dummy-access-${(issued += 1)}`) };
    });
    const auth = { kind: 'oauth', tokenUrl: `${source.url}/token`, credentialsIn: 'body' };
    const secrets = { clientId: 'dummy-client', clientSecret: SECRET };
    const name = await api.connect(source.connection({ settings: { auth }, secrets }));
    const program = await programFor(catraca, name, ANY_METHOD);
    const pathsOf = async (method, status) => {
      expect((await program.send(method, '/a')).status).toBe(status);
      return source.calls.splice(0).map(({ account }) => account);
    };

    expect(await pathsOf('GET', 200)).toEqual(['token', 'a']);
    valid = '';
    expect(await pathsOf('GET', 200)).toEqual(['a', 'token', 'a']);
    valid = '';
    expect(await pathsOf('POST', 401)).toEqual(['a', 'token']);
    expect(await pathsOf('POST', 200)).toEqual(['a']);
    [valid, isRefused] = ['', true];
    expect(await pathsOf('GET', 422)).toEqual(['a', 'token']);
    expect(await pathsOf('GET', 422)).toEqual([]);
  });

  test('a token is kept to its connections and methods, and by default to reads', async () => {
    const { source, name } = await gatewayTo(catraca, () => 200);
    const reader = await programFor(catraca, name);
    const poster = await programFor(catraca, name, { httpMethods: ['POST'] });
    const stranger = await programFor(catraca, name, { connections: ['another'] });
    const refused = [
      reader.send('POST', '/'),
      reader.send('DELETE', '/'),
      reader.get('/', { 'x-http-method-override': 'DELETE' }),
      reader.get('/?_method=delete'),
      poster.get('/'),
      poster.send('POST', '/', '', { 'x-http-method': 'DELETE' }),
      stranger.get('/'),
    ];
    for (const reply of refused) expect((await reply).body).toMatchObject({ status: 403 });
    expect(source.calls).toEqual([]);
    expect((await reader.get('/')).status).toBe(200);
    expect((await poster.send('POST', '/')).status).toBe(200);
    expect((await api.delete(`/connections/${name}/proxy/a`)).status).toBe(200);

    await api.ok('DELETE', `/tokens/${reader.id}`);
    await eventually(async () => expect((await reader.get('/')).status).toBe(401));
  });
}
