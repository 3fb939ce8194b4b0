import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { message } from './basics.js';
import { naturalId } from './natural-id.js';
import { badCredentials } from './outcome.js';
import { explanationOf, readShape } from './replies.js';
import type { Task } from './task.js';

export interface OAuthClient {
  tokenUrl: string;
  clientId: string;
  /** A public client has none. */
  clientSecret?: string;
  scope?: string;
  /** By default, wherever the provider takes them. */
  credentialsIn?: 'header' | 'body';
}

/** Lenient, because the reply may hold the only copy of a rotated token. */
const tokenSchema = z.object({
  access_token: z.string().min(1),
  refresh_token: z.string().min(1).optional().catch(undefined),
  expires_in: z.coerce.number().positive().catch(3600),
});

/** One way for a client to say who it is. */
interface Proof {
  headers?: Record<string, string>;
  fields?: Record<string, string>;
}

/** Which proof to try first, so that a login that had to wait for its quota does not pay for a refusal again. */
const firstProofs = new LRUCache<string, number>({ max: 10_000 });

export function basic(user: string, password: string): Record<string, string> {
  return { authorization: `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}` };
}

const formEncoded = (text: string): string => new URLSearchParams({ '': text }).toString().slice(1);

/** RFC 6749 has both halves of Basic form-encoded, but many servers do not decode them. */
function proofsOf({ clientId, clientSecret, credentialsIn }: OAuthClient): Proof[] {
  if (clientSecret === undefined) return [{ fields: { client_id: clientId } }];
  const encoded = basic(formEncoded(clientId), formEncoded(clientSecret));
  const plain = basic(clientId, clientSecret);
  const forms = encoded.authorization === plain.authorization ? [plain] : [encoded, plain];
  const header = forms.map((headers) => ({ headers }));
  const body = [{ fields: { client_id: clientId, client_secret: clientSecret } }];
  return credentialsIn ? { header, body }[credentialsIn] : [...header, ...body];
}

/** Calls the token endpoint. A refusal pauses the connection. */
export async function askForToken(
  { http }: Pick<Task, 'http'>,
  client: OAuthClient,
  grant: Record<string, string>,
): Promise<z.infer<typeof tokenSchema>> {
  const { tokenUrl, scope } = client;
  const proofs = proofsOf(client);
  const id = naturalId(JSON.stringify(client));
  for (let index = firstProofs.get(id) ?? 0; ; index += 1) {
    firstProofs.set(id, index);
    const { headers, fields } = proofs[index] ?? {};
    const reply = await http.request({
      url: tokenUrl,
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/x-www-form-urlencoded' },
      body: new URLSearchParams({ ...grant, ...(scope && { scope }), ...fields }).toString(),
    });
    if (![400, 401, 403].includes(reply.status)) return readShape(reply, tokenSchema);

    const said = explanationOf(reply);
    const isAboutTheGrant = /invalid_(grant|scope)/.test(said ?? '');
    if (!isAboutTheGrant && index + 1 < proofs.length) continue;
    firstProofs.delete(id);
    // The engine does not know a rotated token that no login has handed to this task.
    const explanation = grant.refresh_token
      ? said?.replaceAll(grant.refresh_token, '[secret]')
      : said;
    const { status } = reply;
    const cause = message('login_refused', `The login was refused with HTTP ${status}`, { status });
    throw badCredentials(cause, explanation);
  }
}
