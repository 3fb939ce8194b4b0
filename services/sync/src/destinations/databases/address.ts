import { invalidField, message, takeTlsParameters } from '@catraca/platform';

const ENGINES = new Map<string, Address['engine']>([
  ['postgres:', 'postgres'],
  ['postgresql:', 'postgres'],
  ['mysql:', 'mysql'],
  ['mariadb:', 'mysql'],
]);
const USUAL_PORTS = { postgres: 5432, mysql: 3306 };
const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;

const NOT_AN_ADDRESS = message(
  'not_a_database_url',
  'must be postgres://user@host/database or mysql://user@host/database. ' +
    'Give a password with special characters in its own field',
);
const UNKNOWN_PARAMETER = message(
  'unknown_database_parameter',
  'takes no parameter but sslmode and, for PostgreSQL, schema',
);

/** Where a user's database is, and how to log in to it. */
export interface Address {
  engine: 'postgres' | 'mysql';
  host: string;
  port: number;
  database: string;
  schema: string | undefined;
  user: string;
  password: string;
  /** Both kinds of TLS check the certificate's issuer. `verify-full` checks its name too. */
  tls: 'disable' | 'verify-ca' | 'verify-full';
  certificateAuthority: string | undefined;
}

function decoded(part: string): string {
  try {
    const text = decodeURIComponent(part);
    if (!/\p{Cc}/u.test(text)) return text;
  } catch {
    // It has a stray percent sign.
  }
  throw invalidField('url', NOT_AN_ADDRESS);
}

/** Data leaves this machine in the clear only if the URL says so. */
function tlsOf(
  host: string,
  asked: string[],
  isTurnedOff: boolean,
  hasCa: boolean,
): Address['tls'] {
  // With no authority of the user's own, any public certificate would pass for the server's.
  if (hasCa && asked.length === 1 && /^verify[_-]ca$/i.test(asked.join())) return 'verify-ca';
  if (hasCa || asked.length > 0) return 'verify-full';
  return isTurnedOff || LOOPBACK.test(host) ? 'disable' : 'verify-full';
}

/** The drivers never see the URL: their own parameters could name a local file or socket. */
export function parseAddress(text: string, certificateAuthority?: string | null): Address {
  if (!URL.canParse(text)) throw invalidField('url', NOT_AN_ADDRESS);
  const { url, asked } = takeTlsParameters(text);
  const engine = ENGINES.get(url.protocol);
  const host = url.hostname.replace(/^\[|\]$/g, '').toLowerCase();
  const isWhole = /^[\w.:-]+$/.test(host) && /^\/[^/@]+$/.test(url.pathname) && !url.hash;
  if (!engine || !isWhole || !url.username) throw invalidField('url', NOT_AN_ADDRESS);
  if ([...url.searchParams.keys()].some((name) => name !== 'schema' || engine !== 'postgres')) {
    throw invalidField('url', UNKNOWN_PARAMETER);
  }
  const isTurnedOff = new URL(text).searchParams.size > url.searchParams.size;
  return {
    engine,
    host,
    port: Number(url.port || USUAL_PORTS[engine]),
    database: decoded(url.pathname.slice(1)),
    schema: url.searchParams.get('schema') || undefined,
    user: decoded(url.username),
    password: decoded(url.password),
    tls: tlsOf(host, asked, isTurnedOff, Boolean(certificateAuthority)),
    certificateAuthority: certificateAuthority ?? undefined,
  };
}

/** The address as it is stored and shown: with the TLS in force, and with no password. */
export function publicUrl({ engine, host, port, database, schema, user, tls }: Address): string {
  const query = new URLSearchParams({
    ...((tls !== 'disable' || !LOOPBACK.test(host)) && { sslmode: tls }),
    ...(schema && { schema }),
  }).toString();
  const server = `${host.includes(':') ? `[${host}]` : host}:${port}`;
  const path = `${encodeURIComponent(database)}${query && `?${query}`}`;
  return `${engine}://${encodeURIComponent(user)}@${server}/${path}`;
}
