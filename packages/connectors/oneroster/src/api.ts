import { createHmac } from 'node:crypto';
import { bearer, requestAsClient, type Reply } from '@catraca/connector-kit';
import type { RosterTask } from './settings.js';
import OAuth from 'oauth-1.0a';

const VERSIONS = {
  '1.1': { root: '/ims/oneroster/v1p1', scopes: 'https://purl.imsglobal.org/spec/or/v1p1/scope' },
  '1.2': {
    root: '/ims/oneroster/rostering/v1p2',
    scopes: 'https://purl.imsglobal.org/spec/or/v1p2/scope',
  },
};

function oauth1Header(url: string, key: string, secret: string): string {
  const signer = new OAuth({
    consumer: { key, secret },
    signature_method: 'HMAC-SHA1',
    hash_function: (text, signingKey) =>
      createHmac('sha1', signingKey).update(text).digest('base64'),
  });
  return signer.toHeader(signer.authorize({ url, method: 'GET' })).Authorization;
}

export function get(
  task: RosterTask,
  path: string,
  query: Record<string, string> = {},
): Promise<Reply> {
  const { baseUrl, version, tokenUrl, scope, oauth1 } = task.settings;
  const { token, clientId = '', clientSecret = '' } = task.secrets;
  const { root, scopes } = VERSIONS[version];
  const address = new URL(baseUrl.replace(/\/+$/, '') + root + path);
  address.search = new URLSearchParams(query).toString();
  const url = address.href;

  if (token) return task.http.request(bearer({ url }, token));
  if (oauth1 || !tokenUrl) {
    const authorization = oauth1Header(url, clientId, clientSecret);
    return task.http.request({ url, headers: { authorization } });
  }
  const client = {
    tokenUrl,
    clientId,
    clientSecret,
    scope: scope ?? `${scopes}/roster-core.readonly`,
  };
  return requestAsClient(task, client, { url });
}
