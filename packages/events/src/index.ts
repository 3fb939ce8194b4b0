export { asyncApiDocument } from './asyncapi.js';
export { describeDeed, HIDDEN, publishAudit, type Actor, type Deed } from './audit.js';
export { buildingKey, withOneSpelling, worksIn } from './buildings.js';
export { chooseCampusZone, readCampusZone, type CampusZone } from './campus-zone.js';
export * from './catalog.js';
export { UnusableEvent, type CloudEvent } from './cloud-event.js';
export * from './coverage.js';
export { EventFlow } from './event-flow.js';
export { eventsModule } from './events.controller.js';
export { continuingTraces } from './inbox/traces.js';
export * from './opening-hours.js';
export { countWaiting } from './outbox/backlog.js';
export { nextEventTime, publish, type NewEvent } from './outbox/publish.js';
export { messagesIn } from './outbox/rows.js';
export {
  changeRetention,
  DEFAULT_RETENTION_DAYS,
  keptForMs,
  readRetentionDays,
} from './retention-period.js';
export { OutboxRow } from './tables.js';
export { shuts } from './timetable.js';
export { tombstoner, type Tombstoner } from './tombstones.js';
export * from './service.js';
