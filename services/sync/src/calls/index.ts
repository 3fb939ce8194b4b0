import { Limiter } from '@catraca/limiter';
import { Database, Platform } from '@catraca/platform';
import { Clients } from './clients.js';
import { createLimiter } from './limiter.js';
import { LimiterState } from './limiter-state.entity.js';
import { LoginRow, Logins } from './logins.js';
import { Quotas } from './quotas.js';
import { QuotasController } from './quotas.controller.js';

/** Calls to providers: permits, logins and the charged client. */
export const calls = {
  controllers: [QuotasController],
  providers: [
    { provide: Limiter, useFactory: createLimiter, inject: [Platform, Database] },
    Quotas,
    Logins,
    Clients,
  ],
  entities: [LoginRow, LimiterState],
};
