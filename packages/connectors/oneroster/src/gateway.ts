import type { Gateway } from '@catraca/connector-kit';
import { sendSigned, urlOf } from './api.js';
import type { Secrets, Settings } from './settings.js';

export const gateway: Gateway<Settings, Secrets> = {
  forward: sendSigned,
  loginUrls: ({ tokenUrl }) => [tokenUrl],
  example: (settings) => ({ path: `${urlOf(settings, '/users').pathname}?limit=10` }),
};
