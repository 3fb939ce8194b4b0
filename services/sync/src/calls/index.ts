import { Limiter } from '@catraca/limiter';
import { Database, Platform } from '@catraca/platform';
import { Clients } from './clients.js';
import { createLimiter } from './limiter.js';
import { LimiterState } from './limiter-state.entity.js';
import { LoginRow, Logins } from './logins.js';
import { QuotasController } from './quotas.controller.js';

/** Calls to providers: permits, logins and the charged client. */
export const calls = {
  controllers: [QuotasController],
  providers: [
    { provide: Limiter, useFactory: createLimiter, inject: [Platform, Database] },
    Logins,
    Clients,
  ],
  entities: [LoginRow, LimiterState],
};
