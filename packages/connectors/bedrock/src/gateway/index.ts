import { bearer, header, isGetOrHead, type Gateway } from '@catraca/connector-kit';
import { isThrottle } from '../endings.js';
import { endpointOf, type Secrets, type Settings } from '../settings.js';
import { quotaTokens } from '../tokens.js';
import { sign } from './sign.js';
import { generates, reserve, usageIn } from './token-counts.js';

/** They cost money, but change nothing in the account. */
const READ = /\/model\/.+\/(converse(-stream)?|invoke(-with-response-stream)?|count-tokens)$/;

export const gateway: Gateway<Settings, Secrets> = {
  async forward(context, request) {
    const { http, secrets } = context;
    const charged = { ...request, ...reserve(context, request) };
    return http.request(
      secrets.apiKey ? bearer(charged, secrets.apiKey) : await sign(context, charged),
    );
  },
  isRead: (endpoint) =>
    isGetOrHead(endpoint) || (endpoint.method === 'POST' && READ.test(endpoint.path)),
  holdsBodies: true,
  settle(reply, { burndown }) {
    const name = header(reply, 'x-amzn-errortype')?.split(':')[0] ?? '';
    const usage = generates(reply.url) ? usageIn(reply) : undefined;
    return {
      status: isThrottle({ status: reply.status, name }) ? 429 : undefined,
      cost: usage && { tokens: quotaTokens(usage, burndown) },
    };
  },
  example(settings) {
    const base = new URL(endpointOf(settings)).pathname.replace(/\/$/, '');
    return {
      method: 'POST',
      path: `${base}/model/${encodeURIComponent(settings.modelId)}/converse`,
      body: { messages: [{ role: 'user', content: [{ text: 'Olá' }] }] },
    };
  },
};
