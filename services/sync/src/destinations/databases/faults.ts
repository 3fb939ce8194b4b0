import { message, type Message } from '@catraca/platform';
import { tidyExplanation } from '../../calls/redact.js';
import type { Address } from './address.js';

/** Why a destination cannot be written to, and the setting that is most likely at fault. */
export class DestinationFault extends Error {
  override readonly name = 'DestinationFault';

  constructor(
    readonly said: Message,
    readonly field: 'url' | 'password' | 'certificateAuthority' | 'tablePrefix' = 'url',
  ) {
    super(said.text);
  }
}

/** PostgreSQL gives its SQLSTATE as the code, and a severity. MySQL gives a name, and `sqlState`. */
type DriverError = Error & { code?: string; sqlState?: string; severity?: string; detail?: string };

const LOGIN_REFUSED = /^(28P01|ER_ACCESS_DENIED_ERROR|ER_ACCESS_DENIED_NO_PASSWORD_ERROR)$/;
const NO_DATABASE = /^(3D000|ER_BAD_DB_ERROR|ER_DBACCESS_DENIED_ERROR)$/;
const LOCKED = /^(55P03|40P01|ER_LOCK_WAIT_TIMEOUT|ER_LOCK_DEADLOCK)$/;
const BAD_CERTIFICATE = /CERT|SIGNATURE|^HANDSHAKE_SSL_ERROR$/;

/** These are about rights, room and the server's state. Any other text may quote a record. */
const SAFE_TO_QUOTE =
  /^(08|0A|25|28|2B|3F|42|53|57)...$|_DENIED_|^ER_(OPTION_PREVENTS_STATEMENT|RECORD_FILE_FULL|DISK_FULL|NET_PACKET_TOO_LARGE|CON_COUNT_ERROR|TOO_BIG_ROWSIZE|HOST_NOT_PRIVILEGED|SECURE_TRANSPORT_REQUIRED|TABLE_EXISTS_ERROR)$/;

export const lockedFault = (): DestinationFault =>
  new DestinationFault(
    message(
      'destination_locked',
      'Another session holds a lock on the tables. Catraca goes on once it is released',
    ),
  );

function unreachable({ host, port }: Address, why: string): DestinationFault {
  const server = `${host}:${port}`;
  const text = `No database of this kind answers at ${server} (${why})`;
  return new DestinationFault(message('destination_unreachable', text, { server, why }));
}

/** PostgreSQL will not retype or drop what a view uses. Its error's detail names the view. */
function viewInTheWay(code: string, detail: string): Message | undefined {
  const why = detail.replace('rule _RETURN on ', '');
  if (code === '0A000') {
    const text =
      `A column must change its type to hold new values, and something of yours uses it (${why}). ` +
      'Drop that view, and create it again once the destination is up to date. ' +
      'A view that reads the field from _data is never in the way';
    return message('destination_column_in_use', text, { why });
  }
  if (code !== '2BP01') return undefined;
  const text = `The tables cannot be dropped while something of yours uses them (${why}). Drop that first, or leave the tables`;
  return message('destination_tables_in_use', text, { why });
}

/** Words a driver's error for people, with no password and no record's value. */
export function faultOf(error: unknown, address: Address): DestinationFault {
  const { code = '', message: text, sqlState, severity, detail } = error as DriverError;
  const { user, database, password } = address;
  if (LOGIN_REFUSED.test(code) || text.startsWith('SASL')) {
    const refusal = `The database refused the user ${user} with this password`;
    return new DestinationFault(message('destination_login', refusal, { user }), 'password');
  }
  if (NO_DATABASE.test(code)) {
    const missing = `The server has no database ${database} that this user may use`;
    return new DestinationFault(message('destination_no_database', missing, { database }));
  }
  if (LOCKED.test(code)) return lockedFault();
  if (code === 'HANDSHAKE_NO_SSL_SUPPORT' || text.includes('does not support SSL')) {
    const advice =
      'The server offers no TLS. Turn it on there, or add ?sslmode=disable to send the data in the clear';
    return new DestinationFault(message('destination_no_tls', advice));
  }
  if (BAD_CERTIFICATE.test(code)) {
    const why = tidyExplanation(text, password);
    const advice = `The server's certificate is not trusted (${why}). Check the host's name, and give the authority that issued it`;
    const said = message('destination_certificate', advice, { why });
    return new DestinationFault(said, 'certificateAuthority');
  }
  if (sqlState === undefined && severity === undefined)
    return unreachable(address, code || 'EPROTO');
  const inTheWay = detail && viewInTheWay(code, tidyExplanation(detail, password) ?? code);
  if (inTheWay) return new DestinationFault(inTheWay);
  const why = SAFE_TO_QUOTE.test(code) ? `${code}: ${tidyExplanation(text, password)}` : code;
  return new DestinationFault(
    message('destination_refused', `The database refused (${why})`, { why }),
  );
}
