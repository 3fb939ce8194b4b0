import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { freePort, runProgram, scratchFolder, startCluster } from '@catraca/local-servers';
import { Deployment } from '../support/deployment.js';

export const PASSWORD = 'dummy-password-of-the-servers';
const MECHANISMS = { checkin: 'plain', sync: 'scram-sha-256', analytics: 'scram-sha-512' };

/** Two authorities, and from the first a certificate that names 127.0.0.1 and not localhost. */
async function makeCertificates(cwd) {
  const make = (name, ...args) =>
    runProgram(
      'openssl',
      `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name} -keyout ${name}.key -out ${name}.pem`
        .split(' ')
        .concat(args),
      { cwd },
    );
  await make('ca');
  await make('other-ca');
  const extensions = ['subjectAltName=IP:127.0.0.1', 'basicConstraints=CA:FALSE'];
  await make(
    'server',
    '-CA',
    'ca.pem',
    '-CAkey',
    'ca.key',
    ...extensions.flatMap((it) => ['-addext', it]),
  );
  const parts = await Promise.all(
    ['server.key', 'server.pem'].map((it) => readFile(join(cwd, it))),
  );
  await writeFile(join(cwd, 'identity.pem'), parts);
}

/** Every link is under TLS and a password, and each service logs in to Kafka in its own way. */
class SecuredDeployment extends Deployment {
  file = (name) => join(this.certificates, name);

  async startSecured(env) {
    this.certificates = await scratchFolder('certificates');
    await makeCertificates(this.certificates);
    const [ca, cert, key] = ['ca.pem', 'server.pem', 'server.key'].map(this.file);
    const [redisPort, broker] = [String(await freePort()), `127.0.0.1:${await freePort()}`];
    this.servers = await startCluster({
      mariadb: [`--ssl-cert=${cert}`, `--ssl-key=${key}`, '--require-secure-transport=ON'],
      redis: Object.entries({
        'tls-port': redisPort,
        'tls-cert-file': cert,
        'tls-key-file': key,
        'tls-auth-clients': 'no',
        requirepass: PASSWORD,
      }).flatMap(([name, value]) => [`--${name}`, value]),
      kafka: {
        secure: {
          address: broker,
          identityFile: this.file('identity.pem'),
          username: 'catraca',
          password: PASSWORD,
        },
      },
    });
    this.env = {
      DATABASE_URL: `${this.servers.env.DATABASE_URL}?ssl-mode=REQUIRED`,
      DATABASE_CA_FILE: ca,
      REDIS_URL: `rediss://:${PASSWORD}@127.0.0.1:${redisPort}`,
      REDIS_CA_FILE: ca,
      KAFKA_BROKERS: broker,
      KAFKA_CA_FILE: ca,
      KAFKA_SASL_MECHANISM: 'scram-sha-512',
      KAFKA_USERNAME: 'catraca',
      KAFKA_PASSWORD: PASSWORD,
      ...env,
    };
    await this.start({ checkin: 1, sync: 1, analytics: 1 }, this.env);
  }

  startAll() {
    for (const { service, env } of this.processes) env.KAFKA_SASL_MECHANISM = MECHANISMS[service];
    return super.startAll();
  }
}

export function useSecuredCatraca(env) {
  const deployment = new SecuredDeployment();
  beforeAll(() => deployment.startSecured(env));
  afterAll(async () => {
    await deployment.dispose();
    await rm(deployment.certificates, { recursive: true });
  });
  return deployment;
}
