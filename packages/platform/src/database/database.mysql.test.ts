import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { rootCertificates } from 'node:tls';
import { startMariaDb } from '@catraca/local-servers';
import { databaseSuite } from '../../test/database-suite.js';
import { openDatabase } from './open-database.js';

const schema = { name: 'logins', entities: [], migrations: [] };

let server, wiretap, tapped, sent;
beforeAll(async () => {
  server = await startMariaDb();
  tapped = new URL(server.address);
  const port = Number(tapped.port);
  wiretap = createServer((client) => {
    const upstream = connect(port, '127.0.0.1');
    client.on('data', (bytes) => (sent += bytes.toString('latin1')));
    client.on('error', () => upstream.destroy()).pipe(upstream);
    upstream.on('error', () => client.destroy()).pipe(client);
  });
  await once(wiretap.listen(0, '127.0.0.1'), 'listening');
  tapped.port = wiretap.address().port;
}, 600_000);
beforeEach(() => (sent = ''));
afterAll(async () => {
  wiretap.close();
  await server.dispose();
});

// In this order: once a user has logged in, MySQL no longer asks for the password itself.
describe('the first login', () => {
  test.each([
    ['TLS', '?ssl-mode=REQUIRED', undefined],
    ['another CA', '', rootCertificates[0]],
  ])('is not tried when the certificate fails a request for %s', async (_, query, databaseCa) => {
    const opening = openDatabase({ databaseUrl: tapped.href + query, databaseCa }, schema);
    await expect(opening).rejects.toThrow('DATABASE_CA_FILE');
    expect(sent).not.toContain(tapped.username);
  });

  test("does not fetch the server's key if the URL forbids it", async () => {
    const databaseUrl = `${tapped.href}?allowPublicKeyRetrieval=false`;
    await expect(openDatabase({ databaseUrl }, schema)).rejects.toThrow('RSA public key');
  });

  test('works with a plain URL, and the password cannot be read on the way', async () => {
    await (await openDatabase({ databaseUrl: tapped.href }, schema)).close();
    expect(sent).toContain('caching_sha2_password');
    expect(sent).not.toContain(tapped.password);
  });
});

describe('on MySQL', () => databaseSuite(() => ({ databaseUrl: server.address })));
