import { clock, type Config, type LiveRequest } from '@catraca/connector-kit';
import type { Secrets, Settings } from '../settings.js';

/** What is left of a signature that the caller's own SDK made. */
const OLD_SIGNATURE = /^(date|x-amz-(date|security-token|content-sha256))$/;

/** Signs a request with the connection's access key, by AWS's Signature Version 4. */
export async function sign(
  { settings: { region }, secrets }: Config<Settings, Secrets>,
  request: LiveRequest,
): Promise<LiveRequest> {
  const [{ SignatureV4 }, { Hash }] = await Promise.all([
    import('@smithy/signature-v4'),
    import('@smithy/core/serde'),
  ]);
  const { accessKeyId = '', secretAccessKey = '', sessionToken } = secrets;
  const signer = new SignatureV4({
    service: 'bedrock',
    region,
    credentials: { accessKeyId, secretAccessKey, sessionToken },
    sha256: Hash.bind(null, 'sha256'),
  });
  const { url, method, body } = request;
  const { protocol, hostname, host, pathname: path, searchParams } = url;
  const kept = Object.entries(request.headers).filter(([name]) => !OLD_SIGNATURE.test(name));
  const query = Object.fromEntries(
    [...searchParams.keys()].map((it) => [it, searchParams.getAll(it)]),
  );
  const { headers } = await signer.sign(
    {
      method,
      protocol,
      hostname,
      path,
      query,
      body,
      headers: { ...Object.fromEntries(kept), host },
    },
    { signingDate: new Date(clock.now()) },
  );
  return { ...request, headers };
}
