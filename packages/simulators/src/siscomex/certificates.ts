import { generateKeyPair } from 'node:crypto';
import { promisify } from 'node:util';
import { DAY_MS } from '../formats.js';

export const PASSPHRASE = 'dummy-passphrase';

export interface Identity {
  cert: string;
  key: string;
  /** In base64, under `PASSPHRASE`. */
  pfx: string;
}

/** A throw-away self-signed certificate, good for the loopback address. */
export async function makeIdentity(commonName: string): Promise<Identity> {
  const { pki, md, pkcs12, asn1, util } = (await import('node-forge')).default;
  const { publicKey, privateKey: key } = await promisify(generateKeyPair)('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  const signer = pki.privateKeyFromPem(key);
  const certificate = Object.assign(pki.createCertificate(), {
    publicKey: pki.publicKeyFromPem(publicKey),
    serialNumber: '01',
    validity: {
      notBefore: new Date(Date.now() - DAY_MS),
      notAfter: new Date(Date.now() + 365 * DAY_MS),
    },
  });
  const name = [{ name: 'commonName', value: commonName }];
  certificate.setSubject(name);
  certificate.setIssuer(name);
  certificate.setExtensions([{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }]);
  certificate.sign(signer, md.sha256.create());

  const bundle = pkcs12.toPkcs12Asn1(signer, certificate, PASSPHRASE, { algorithm: 'aes256' });
  const pfx = util.encode64(asn1.toDer(bundle).getBytes());
  return { cert: pki.certificateToPem(certificate), key, pfx };
}
