import { createHmac } from 'node:crypto';
import { bearer, requestAsClient, type Reply } from '@catraca/connector-kit';
import OAuth from 'oauth-1.0a';
import type { RosterTask } from './settings.js';

const ROOTS = { '1.1': '/ims/oneroster/v1p1', '1.2': '/ims/oneroster/rostering/v1p2' };

function oauth1Header(url: string, key: string, secret: string): string {
  const signer = new OAuth({
    consumer: { key, secret },
    signature_method: 'HMAC-SHA1',
    hash_function: (text, hmacKey) => createHmac('sha1', hmacKey).update(text).digest('base64'),
  });
  return signer.toHeader(signer.authorize({ url, method: 'GET' })).Authorization;
}

export function get(task: RosterTask, path: string, query = {}): Promise<Reply> {
  const { baseUrl, version, tokenUrl, oauth1 } = task.settings;
  const { token, clientId = '', clientSecret = '' } = task.secrets;
  const url = new URL(baseUrl.replace(/\/+$/, '') + ROOTS[version] + path);
  url.search = new URLSearchParams(query).toString();

  if (token) return task.http.request(bearer({ url }, token));
  if (oauth1 || !tokenUrl) {
    const authorization = oauth1Header(url.href, clientId, clientSecret);
    return task.http.request({ url, headers: { authorization } });
  }
  const scopes = `https://purl.imsglobal.org/spec/or/v${version.replace('.', 'p')}/scope`;
  const scope = task.settings.scope ?? `${scopes}/roster-core.readonly`;
  return requestAsClient(task, { tokenUrl, clientId, clientSecret, scope }, { url });
}
