import { createSecureContext } from 'node:tls';
import { message, type Config, type Message, type Request } from '@catraca/connector-kit';
import type { Secrets, Settings } from './settings.js';

export function tlsOf({ settings: { ca }, secrets }: Config<Settings, Secrets>): Request['tls'] {
  const { certificate, privateKey, passphrase } = secrets;
  if (!certificate) return ca ? { ca } : {};
  return certificate.includes('-----BEGIN')
    ? { ca, passphrase, cert: certificate, key: privateKey ?? certificate }
    : { ca, passphrase, pfx: certificate };
}

function certificateProblem(config: Config<Settings, Secrets>): Message | false {
  if (!config.settings.baseUrl.startsWith('https:')) {
    return message('siscomex_needs_https', 'needs an https:// baseUrl');
  }
  const { pfx, ...tls } = tlsOf(config) ?? {};
  try {
    createSecureContext({ ...tls, pfx: pfx && Buffer.from(pfx, 'base64') });
    return false;
  } catch (error) {
    const why = (error as Error).message;
    const text =
      `cannot be opened (${why}). Check the passphrase; ` +
      'a .pfx with old encryption must be converted with "openssl pkcs12 -legacy"';
    return message('siscomex_bad_certificate', text);
  }
}

export function checkLogin(config: Config<Settings, Secrets>): Record<string, Message | false> {
  const { clientId, clientSecret, certificate } = config.secrets;
  const keyProblem = (value: string | undefined): Message | false =>
    certificate
      ? Boolean(value) && message('siscomex_key_unwanted', 'does not go with a certificate')
      : !value && message('siscomex_key_required', 'is required, unless there is a certificate');
  return {
    'secrets.clientId': keyProblem(clientId),
    'secrets.clientSecret': keyProblem(clientSecret),
    'secrets.certificate': Boolean(certificate) && certificateProblem(config),
  };
}
