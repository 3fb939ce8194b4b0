import {
  Revocation,
  type AfterRestore,
  type Platform,
  type ServiceDefinition,
  type Session,
} from '@catraca/platform';
import type { EventType } from './catalog.js';
import type { CloudEvent } from './cloud-event.js';
import { forgetDeadLetters } from './inbox/forget-dead-letters.js';
import { CreateRetentionPeriod, RetentionPeriod, storeRetention } from './retention-period.js';
import { COMMON_ENTITIES, COMMON_MIGRATIONS } from './tables.js';

/**
 * Applies events that this service has not seen, inside the inbox's transaction. They may be older than
 * ones it has seen, so it compares versions. Types that share a handler reach it together.
 */
export type Handler<Type extends EventType> = (
  session: Session,
  events: CloudEvent<Type>[],
  platform: Platform,
) => Promise<void>;

export type Handlers = { [Type in EventType]?: Handler<Type> };

export interface Service extends ServiceDefinition {
  handlers: Handlers;
  afterRestore?: AfterRestore;
}

const storeRevocations: Handler<'TokenRevoked'> = async (session, events) => {
  await session.insertMissing(
    Revocation,
    events.map(({ data }) => ({ id: data.tokenId, revokedAt: Date.parse(data.revokedAt) })),
  );
};

/** Adds what every service has: an outbox, an inbox, revocations, and erasure of dead letters. */
export function defineService(service: Service): Service {
  const erase: Handler<'StudentErased'> = async (...delivery) => {
    await forgetDeadLetters(...delivery);
    await service.handlers.StudentErased?.(...delivery);
  };
  return {
    ...service,
    entities: [...COMMON_ENTITIES, RetentionPeriod, ...service.entities],
    migrations: [...COMMON_MIGRATIONS, CreateRetentionPeriod, ...service.migrations],
    handlers: {
      TokenRevoked: storeRevocations,
      RetentionChanged: storeRetention,
      ...service.handlers,
      StudentErased: erase,
    },
  };
}
