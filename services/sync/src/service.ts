import { defineService, mergeHandlers, type Service } from '@catraca/events';
import { Limiter } from '@catraca/limiter';
import { Database, Platform } from '@catraca/platform';
import { Module } from '@nestjs/common';
import { HourOfWork } from './activity/record-activity.js';
import { RepublishController } from './activity/republish.controller.js';
import { Background } from './background.js';
import { AccountRow, Connection, MemoryRow } from './connections/connection.entities.js';
import { ConnectionsController } from './connections/connections.controller.js';
import { Connections } from './connections/connections.js';
import { Profiles } from './connections/profiles.js';
import { Vault } from './connections/vault.js';
import { ConnectorsController } from './connectors/connectors.controller.js';
import { connectorsProvider, type Extension } from './extension.js';
import { EXTENSIONS } from './extensions.js';
import { Gauges } from './gauges.js';
import { JobViews } from './jobs/job-views.js';
import { Job, JobInput, TaskRow } from './jobs/job.entities.js';
import { JobsController } from './jobs/jobs.controller.js';
import { Jobs } from './jobs/jobs.js';
import { Pruner } from './jobs/pruner.js';
import { afterRestore, createLimiter, LimiterState } from './limits/limiter.js';
import { QuotasController } from './limits/quotas.controller.js';
import { Quotas } from './limits/quotas.js';
import { AddJobTrace } from './migrations/add-job-trace.js';
import { CreateSyncTables } from './migrations/create-sync-tables.js';
import { TRACK_RECORDS } from './migrations/track-records.js';
import { JobRecord, RecordRow } from './records/record.entities.js';
import { RecordsController } from './records/records.controller.js';
import { Schedule } from './schedules/schedule.entity.js';
import { Scheduler } from './schedules/scheduler.js';
import { WebhookCall } from './webhooks/webhook-call.entity.js';
import { Webhooks } from './webhooks/webhooks.js';
import { Committer } from './worker/committer.js';
import { LoginRow, Logins } from './worker/logins.js';
import { TaskRunner } from './worker/task-runner.js';
import { Worker } from './worker/worker.js';

export function syncService(extensions: Extension[] = EXTENSIONS): Service {
  @Module({
    controllers: [
      ConnectorsController,
      ConnectionsController,
      QuotasController,
      JobsController,
      RecordsController,
      RepublishController,
      ...extensions.flatMap((it) => it.controllers ?? []),
    ],
    providers: [
      connectorsProvider(extensions),
      ...extensions.flatMap((it) => it.providers ?? []),
      { provide: Limiter, useFactory: createLimiter, inject: [Platform, Database] },
      Vault,
      Profiles,
      Connections,
      Quotas,
      Gauges,
      Jobs,
      JobViews,
      Logins,
      Committer,
      TaskRunner,
      Worker,
      Scheduler,
      Webhooks,
      Pruner,
      Background,
    ],
  })
  class SyncModule {}

  return defineService({
    name: 'sync',
    module: SyncModule,
    afterRestore,
    entities: [
      Connection,
      AccountRow,
      MemoryRow,
      LoginRow,
      Job,
      JobInput,
      TaskRow,
      RecordRow,
      JobRecord,
      Schedule,
      WebhookCall,
      HourOfWork,
      LimiterState,
      ...extensions.flatMap((it) => it.entities ?? []),
    ],
    migrations: [
      CreateSyncTables,
      AddJobTrace,
      ...TRACK_RECORDS,
      ...extensions.flatMap((it) => it.migrations ?? []),
    ],
    handlers: mergeHandlers(...extensions.map((it) => it.handlers)),
  });
}
