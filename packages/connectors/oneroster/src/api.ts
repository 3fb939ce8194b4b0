import { createHmac } from 'node:crypto';
import {
  bearer,
  requestAsClient,
  type Context,
  type Reply,
  type Request,
} from '@catraca/connector-kit';
import OAuth from 'oauth-1.0a';
import type { RosterTask, Secrets, Settings } from './settings.js';

const ROOTS = { '1.1': '/ims/oneroster/v1p1', '1.2': '/ims/oneroster/rostering/v1p2' };

function oauth1Header({ url, method = 'GET' }: Request, key: string, secret: string): string {
  const signer = new OAuth({
    consumer: { key, secret },
    signature_method: 'HMAC-SHA1',
    hash_function: (text, hmacKey) => createHmac('sha1', hmacKey).update(text).digest('base64'),
  });
  return signer.toHeader(signer.authorize({ url: url.toString(), method })).Authorization;
}

export const urlOf = ({ baseUrl, version }: Settings, path: string): URL =>
  new URL(baseUrl.replace(/\/+$/, '') + ROOTS[version] + path);

export function sendSigned(context: Context<Settings, Secrets>, request: Request): Promise<Reply> {
  const { version, tokenUrl, oauth1 } = context.settings;
  const { token, clientId = '', clientSecret = '' } = context.secrets;
  if (token) return context.http.request(bearer(request, token));
  if (oauth1 || !tokenUrl) {
    const authorization = oauth1Header(request, clientId, clientSecret);
    return context.http.request({ ...request, headers: { ...request.headers, authorization } });
  }
  const scopes = `https://purl.imsglobal.org/spec/or/v${version.replace('.', 'p')}/scope`;
  const scope = context.settings.scope ?? `${scopes}/roster-core.readonly`;
  return requestAsClient(context, { tokenUrl, clientId, clientSecret, scope }, request);
}

export function get(task: RosterTask, path: string, query = {}): Promise<Reply> {
  const url = urlOf(task.settings, path);
  url.search = new URLSearchParams(query).toString();
  return sendSigned(task, { url });
}
