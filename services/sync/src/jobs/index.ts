import { HourlyActivity } from './activity/record-activity.js';
import { ActivityController } from './activity/activity.controller.js';
import { Job, JobInput, TaskRow } from './job.entities.js';
import { Jobs } from './jobs.js';
import { JobsController } from './jobs.controller.js';
import { Schedule } from './schedules/schedule.entity.js';
import { Scheduler } from './schedules/scheduler.js';
import { WebhookCall } from './webhooks/webhook-call.entity.js';
import { Webhooks } from './webhooks/webhooks.js';

/** Jobs and their tasks, the schedules that start them, and their webhooks. */
export const jobs = {
  controllers: [JobsController, ActivityController],
  providers: [Jobs, Scheduler, Webhooks],
  entities: [Job, JobInput, TaskRow, Schedule, WebhookCall, HourlyActivity],
};
