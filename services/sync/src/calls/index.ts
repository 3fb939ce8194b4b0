import { Limiter } from '@catraca/limiter';
import { Database, Platform } from '@catraca/platform';
import { Clients } from './clients.js';
import { LeaseGrace } from './lease-grace.js';
import { createLimiter } from './limiter.js';
import { LimiterState } from './limiter-state.entity.js';
import { LoginRow, Logins } from './logins.js';
import { QuotasController } from './quotas.controller.js';
import { UsageRow } from './usage/usage.entity.js';
import { UsageRecorder } from './usage/usage-recorder.js';

/** Calls to providers: permits, logins, the charged client, and who spent what. */
export const calls = {
  controllers: [QuotasController],
  providers: [
    { provide: Limiter, useFactory: createLimiter, inject: [Platform, Database] },
    LeaseGrace,
    Logins,
    Clients,
    UsageRecorder,
  ],
  entities: [LoginRow, LimiterState, UsageRow],
};
