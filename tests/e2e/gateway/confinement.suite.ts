import { request } from 'node:http';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { provider } from '../support/provider.js';
import { ANY_METHOD, gatewayTo, programFor, replyTo, SECRET } from './support.js';

const IN_QUERY = { settings: { auth: { kind: 'query', param: 'api_key' } } };
const stars = (text) => '*'.repeat(text.length);

export function confinement(catraca) {
  const { api } = catraca;

  test('no spelling of a path, and no header, leads to another origin', async () => {
    const other = await provider(() => 200);
    const { host } = new URL(other.url);
    const { source, program } = await gatewayTo(catraca, () => 200);
    const kept = [
      `//${host}/a`,
      `///${host}`,
      `/${other.url}/a`,
      `/@${host}`,
      `/%2F${host}`,
      `/?@${host}`,
    ];
    for (const path of kept) {
      expect([path, (await program.get(path)).status, source.calls.at(-1).url]).toEqual([
        path,
        200,
        path,
      ]);
    }
    const odd = [
      `/\\${host}`,
      `/%5C${host}`,
      '/a/../b',
      '/%2e%2e/b',
      '/a/..%2fb',
      '/%252e%252e/b',
      '/..;/b',
      '/a%0d%0ab',
    ];
    for (const path of odd) {
      expect([path, (await program.get(path)).body?.reason]).toEqual([path, 'bad_path']);
    }
    expect((await program.get(`@${host}/`)).status).toBe(404);

    const headers = {
      authorization: `Bearer ${program.token}`,
      host,
      'x-forwarded-host': host,
      'x-original-url': other.url,
    };
    const path = `${other.url}${program.root}/absolute`;
    await replyTo(request(api.urlFor('/connections'), { path, headers, agent: false }).end());
    expect(source.calls.at(-1).url).toBe('/absolute');
    expect(JSON.stringify(source.calls.at(-1).headers)).not.toContain(host);
    expect(other.calls).toEqual([]);
  });

  test('a redirect is never followed: it points back at the gateway, or is refused', async () => {
    const other = await provider(() => 200);
    const { host } = new URL(other.url);
    const { source, program } = await gatewayTo(
      catraca,
      ({ query }, response) => void response.writeHead(307, { location: query.to }).end(),
    );
    const redirect = (to) => program.get(`/v1/a?to=${encodeURIComponent(to)}`);
    for (const to of [`${other.url}/a`, `//${host}/a`, `\\\\${host}/a`, `${source.url}@${host}/`]) {
      const { body, headers } = await redirect(to);
      expect([body.reason, headers.location]).toEqual(['redirect_to_other_origin', undefined]);
    }
    for (const [to, path] of [
      ['b?c=1', '/v1/b?c=1'],
      ['/../../b', '/b'],
      [`${source.url}//${host}`, `//${host}`],
    ]) {
      expect(await redirect(to)).toMatchObject({
        status: 307,
        headers: { location: program.root + path },
      });
    }
    expect([source.calls.length, other.calls.length]).toEqual([7, 0]);
  });

  test("the caller's token, its cookies and our own headers stay here", async () => {
    const { source, program } = await gatewayTo(catraca, () => 200, IN_QUERY);
    const { token } = program;
    await program.get(`/a?api_key=mine&access_token=${token}&page=2`, {
      cookie: 'catraca-session=dummy',
      'x-catraca-console': '1',
      'x-api-key': token,
      'proxy-authorization': 'Basic ZHVtbXk=',
      'x-request-id': 'ours',
      x_forwarded_for: '127.0.0.1',
      referer: 'http://127.0.0.1/#/sync',
      connection: 'close, x-hop',
      'x-hop': '1',
      range: 'bytes=0-3',
      accept: 'text/csv',
    });
    const [{ query, headers }] = source.calls;
    expect(query).toEqual({ page: '2', api_key: SECRET });
    expect(Object.keys(headers).sort()).toEqual([
      'accept',
      'accept-encoding',
      'connection',
      'host',
      'user-agent',
    ]);
    expect((await program.get(`/keys/${token}`)).status).toBe(400);
  });

  test.each([
    ['identity', Buffer.from],
    ['gzip', gzipSync],
    ['br', brotliCompressSync],
  ])(
    'a key that is echoed in %s is masked, and its next link still works',
    async (coding, pack) => {
      const { source, program } = await gatewayTo(
        catraca,
        ({ url, query }, response) => {
          const next = `${source.url}${url}&page=2`;
          const body = pack(JSON.stringify({ next, key: query.api_key }));
          const headers = { link: `<${next}>; rel="next"`, 'x-key': query.api_key };
          response.writeHead(200, {
            ...headers,
            'content-encoding': coding,
            'content-length': body.length,
          });
          response.write(body.subarray(0, -9), () => response.end(body.subarray(-9)));
        },
        IN_QUERY,
      );
      const { body, headers } = await program.get('/a');
      const link = `/a?api_key=${stars(encodeURIComponent(SECRET))}&page=2`;
      expect(body).toEqual({ next: source.url + link, key: stars(SECRET) });
      expect(headers).toMatchObject({
        link: `<${program.root}${link}>; rel="next"`,
        'x-key': stars(SECRET),
      });
      await program.get(link);
      expect(source.calls[1].url).toBe(`/a?page=2&api_key=${encodeURIComponent(SECRET)}`);
    },
  );

  test('a client that follows the next links in JSON stays with the gateway', async () => {
    const { source, program } = await gatewayTo(catraca, ({ query }, response) => {
      const next = query.page ? null : `${source.url}/a?page=2`;
      const body = JSON.stringify({ next, photo: `${source.url}/b` });
      const headers = { 'content-type': 'application/json', 'content-length': body.length };
      response.writeHead(200, headers).end(body);
    });
    const { body } = await program.get('/a');
    expect(body).toEqual({ next: `${program.root}/a?page=2`, photo: `${source.url}/b` });
    expect((await program.get(body.next.replace(program.root, ''))).body.next).toBeNull();
  });

  test("a password is masked as it was sent, a user's name is not, and an unknown coding is refused", async () => {
    const { program } = await gatewayTo(
      catraca,
      ({ headers, account }, response) => {
        if (account === 'packed') response.setHeader('content-encoding', 'compress');
        return { user: 'ana@example.com', sent: headers.authorization };
      },
      {
        settings: { auth: { kind: 'basic' } },
        secrets: { username: 'ana@example.com', password: SECRET },
      },
    );
    expect((await program.get('/')).body).toEqual({
      user: 'ana@example.com',
      sent: expect.stringMatching(/^Basic \*+$/),
    });
    expect((await program.get('/packed')).body).toMatchObject({
      status: 502,
      reason: 'unreadable_reply',
    });
  });

  test('the login route is closed in every spelling, and its token does not come back', async () => {
    const source = await provider(({ account, headers }) =>
      account === 'oauth/token'
        ? { access_token: 'dummy-access-token' }
        : { seen: headers.authorization },
    );
    const auth = { kind: 'oauth', tokenUrl: `${source.url}/oauth/token` };
    const secrets = { clientId: 'dummy-client', clientSecret: SECRET };
    const name = await api.connect(source.connection({ settings: { auth }, secrets }));
    const program = await programFor(catraca, name, ANY_METHOD);
    for (const path of [
      '/oauth/token',
      '/OAuth//token/',
      '/oauth/%74oken',
      '/oauth%2Ftoken',
      '/oauth;a/token.json',
      '/oauth/%2574oken',
    ]) {
      expect([path, (await program.send('POST', path)).body.code]).toEqual([
        path,
        'gateway_login_route',
      ]);
    }
    expect(source.calls).toEqual([]);
    expect((await program.get('/oauth/tokens')).body.seen).toMatch(/^Bearer \*+$/);
  });

  test('a reply cannot run as a page, nor steer a browser or a proxy', async () => {
    const steering = {
      'set-cookie': 'catraca-session=dummy',
      'access-control-allow-origin': '*',
      'clear-site-data': '"*"',
      refresh: '0; url=/',
      'www-authenticate': 'Basic',
      'x-accel-redirect': '/metrics',
    };
    const { program } = await gatewayTo(catraca, (_, response) => {
      const own = {
        'content-security-policy': 'default-src *',
        'cache-control': 'public',
        'content-disposition': 'inline',
      };
      response
        .writeHead(200, { ...steering, ...own, 'content-type': 'text/html' })
        .end('<script>1</script>');
    });
    const { headers, text } = await program.get('/');
    expect(text).toBe('<script>1</script>');
    expect(Object.keys(steering).filter((it) => it in headers)).toEqual([]);
    expect(headers).toMatchObject({
      'content-security-policy': expect.stringMatching(/^sandbox; default-src 'none'/),
      'content-disposition': 'attachment',
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
  });

  test('no log holds a secret or a query', () => {
    const log = JSON.stringify(catraca.processes.map((it) => it.log));
    expect(log).toContain('/proxy/*');
    expect(log).not.toMatch(/dummy.{1,3}provider|dummy-access|api_key/);
  });
}
