import { mysqlAddress } from '../database/mysql-address.js';
import { loadSettings } from './settings.js';

const load = (env) =>
  loadSettings({
    CATRACA_ADMIN_TOKEN: 'a'.repeat(32),
    CATRACA_SECRET: 's'.repeat(32),
    KAFKA_BROKERS: '127.0.0.1:1',
    ...env,
  });
const SASL = { KAFKA_SASL_MECHANISM: 'PLAIN', KAFKA_USERNAME: 'u', KAFKA_PASSWORD: 'p' };
const DATABASE = 'mysql://user:p%40ss@localhost/catraca';

test.each([
  'ssl-mode=REQUIRED',
  'ssl-mode=PREFERRED',
  'sslmode=verify-full',
  'useSSL=true',
  'useSSL=false&requireSSL=true',
  'sslaccept=strict',
  'tls',
  'ssl={"rejectUnauthorized":false}',
])('a database URL with ?%s gets TLS, fully verified', (query) => {
  expect(mysqlAddress(`${DATABASE}?${query}`, undefined)).toEqual({
    uri: DATABASE,
    ssl: { verifyIdentity: true },
  });
});

test('a database URL that turns TLS off keeps its other parameters, and a CA overrules it', () => {
  const url = `${DATABASE}?ssl-mode=DISABLED&compress=true`;
  expect(mysqlAddress(url, undefined)).toEqual({
    uri: `${DATABASE}?compress=true`,
    allowPublicKeyRetrieval: true,
  });
  expect(mysqlAddress(url, 'pem').ssl).toEqual({ ca: 'pem', verifyIdentity: true });
});

test('a login that sends the password as it is needs TLS', () => {
  const url = `${DATABASE}?enableCleartextPlugin=true`;
  expect(() => mysqlAddress(url, undefined)).toThrow('password in the clear');
  expect(mysqlAddress(url, 'pem').ssl).toBeDefined();
});

test("a certificate's name goes unchecked only under a CA of one's own", () => {
  const url = `${DATABASE}?ssl-mode=VERIFY_CA`;
  expect(mysqlAddress(url, 'pem').ssl).toEqual({ ca: 'pem', verifyIdentity: false });
  expect(() => mysqlAddress(url, undefined)).toThrow('VERIFY_CA needs DATABASE_CA_FILE');
});

test('a password for Kafka turns TLS on, unless it is turned off', () => {
  expect(load({}).kafka.tls).toBeUndefined();
  expect(load({ KAFKA_TLS: 'true' }).kafka.tls).toEqual({});
  expect(load(SASL).kafka).toMatchObject({ tls: {}, sasl: { mechanism: 'plain' } });
  expect(load({ ...SASL, KAFKA_TLS: 'false' }).kafka.tls).toBeUndefined();
});

test.each([
  [{ KAFKA_PASSWORD: 'p' }, 'KAFKA_SASL_MECHANISM is required with KAFKA_PASSWORD'],
  [{ ...SASL, KAFKA_USERNAME: '' }, 'KAFKA_USERNAME is required'],
  [{ ...SASL, KAFKA_SASL_MECHANISM: 'gssapi' }, 'must be one of plain, scram-sha-256'],
  [{ REDIS_SENTINELS: 'one,two' }, 'REDIS_SENTINELS: must be host:port'],
  [{ REDIS_SENTINELS: 'one:26379' }, 'REDIS_URL is required with REDIS_SENTINELS: redis://NAME'],
  [{ REDIS_SENTINEL_PASSWORD: 'p' }, 'REDIS_SENTINELS is required with REDIS_SENTINEL_PASSWORD'],
  [{ KAFKA_TLS: 'maybe' }, 'KAFKA_TLS: must be true or false'],
  [{ REDIS_CA_FILE: 'missing.pem' }, 'REDIS_CA_FILE: cannot be read (ENOENT)'],
  [{ DATABASE_CA_FILE: import.meta.filename }, 'DATABASE_CA_FILE: must hold certificates in PEM'],
  [{ CATRACA_TOPIC_PARTITIONS: '0' }, 'CATRACA_TOPIC_PARTITIONS: must be a whole number'],
])('%j is refused', (env, message) => {
  expect(() => load(env)).toThrow(message);
});
