import { withLogin, type Gateway } from '@catraca/connector-kit';
import { tlsOf } from './credentials.js';
import { blockedUntil } from './portal-errors.js';
import { LOGIN_PATH, loginRecipe, portalUrl } from './portal.js';
import type { Secrets, Settings } from './settings.js';

export const gateway: Gateway<Settings, Secrets> = {
  forward: (context, request) =>
    withLogin(context, loginRecipe(context), (tokens) =>
      context.http.request({
        ...request,
        headers: { ...request.headers, ...tokens },
        tls: tlsOf(context),
        cost: { routine: 0 },
      }),
    ),
  loginUrls: (settings) => [portalUrl({ settings }, LOGIN_PATH)],
  secretHeaders: ['set-token', 'x-csrf-token', 'x-csrf-expiration'],
  settle: (reply, settings) => ({ blockUntil: blockedUntil(reply, settings) }),
  example: (settings) => ({
    path: new URL(portalUrl({ settings }, '/due/api/ext/due/numero-da-due/NUMBER')).pathname,
  }),
};
