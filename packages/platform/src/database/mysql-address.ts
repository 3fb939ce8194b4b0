import { connect, isIP, type Socket } from 'node:net';
import type { ConnectionOptions } from 'mysql2';
import { takeTlsParameters } from '../settings/tls-parameters.js';
import { StartupError } from '../startup-error.js';

export interface MysqlAddress extends Pick<
  ConnectionOptions,
  'ssl' | 'stream' | 'allowPublicKeyRetrieval'
> {
  uri: string;
}

/** mysql2 does not tell TLS an IP address, so the certificate would be checked against "localhost". */
function socketNamedAfter(host: string, port: number): Socket {
  return Object.assign(connect({ host, port, noDelay: true, keepAlive: true }), { _host: host });
}

/** MySQL's usual login then takes the password encrypted with the server's RSA key. */
function withoutTls({ href, searchParams }: URL): MysqlAddress {
  if (searchParams.get('enableCleartextPlugin') === 'true') {
    throw new StartupError(
      'enableCleartextPlugin would send the password in the clear. ' +
        'Add ssl-mode=VERIFY_IDENTITY to DATABASE_URL.',
    );
  }
  const allowPublicKeyRetrieval = searchParams.get('allowPublicKeyRetrieval') !== 'false';
  return { uri: href, allowPublicKeyRetrieval };
}

/** TLS always checks the certificate's issuer, and its name too unless the URL says `VERIFY_CA`. */
export function mysqlAddress(databaseUrl: string, ca: string | undefined): MysqlAddress {
  const { url, asked } = takeTlsParameters(databaseUrl);
  if (asked.length === 0 && !ca) return withoutTls(url);

  const verifyIdentity = !asked.some((mode) => /^verify[_-]ca$/i.test(mode));
  if (!verifyIdentity && !ca) {
    throw new StartupError('VERIFY_CA needs DATABASE_CA_FILE: any public certificate would pass.');
  }
  const host = url.hostname.replace(/^\[|\]$/g, '');
  return {
    uri: url.href,
    ssl: { ca, verifyIdentity },
    stream: isIP(host) ? () => socketNamedAfter(host, Number(url.port || 3306)) : undefined,
  };
}
