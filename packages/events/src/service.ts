import {
  idsOf,
  isoTime,
  rememberRevoked,
  Revocation,
  type AfterRestore,
  type Platform,
  type ServiceDefinition,
  type Session,
} from '@catraca/platform';
import { ChosenZone, CreateCampusZone, storeCampusZone } from './campus-zone.js';
import type { EventType } from './catalog.js';
import type { CloudEvent } from './cloud-event.js';
import { forgetDeadLetters } from './inbox/dead-letters.js';
import type { NewEvent } from './outbox/publish.js';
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

/** Where several sets have a handler for a type, each of them runs, in this order. */
export function mergeHandlers(...sets: (Handlers | undefined)[]): Handlers {
  const merged: Record<string, Handler<never>> = {};
  for (const [type, next] of sets.flatMap((set) => Object.entries<Handler<never>>(set ?? {}))) {
    const earlier = merged[type];
    merged[type] = earlier
      ? (...delivery) => earlier(...delivery).then(() => next(...delivery))
      : next;
  }
  return merged;
}

export function tokenRevoked({ id, revokedAt, endsAt }: Revocation): NewEvent {
  const data = { tokenId: id, revokedAt: isoTime(revokedAt), endsAt: isoTime(endsAt) ?? undefined };
  return { type: 'TokenRevoked', subject: id, time: revokedAt, data };
}

const storeRevocations: Handler<'TokenRevoked'> = async (session, events, { cache }) => {
  const rows = events.map(({ data }) => ({
    id: data.tokenId,
    revokedAt: Date.parse(data.revokedAt),
    endsAt: data.endsAt ? Date.parse(data.endsAt) : null,
  }));
  await session.insertMissing(Revocation, rows);
  void rememberRevoked(cache, idsOf(rows));
};

const COMMON_HANDLERS: Handlers = {
  TokenRevoked: storeRevocations,
  RetentionChanged: storeRetention,
  CampusChanged: storeCampusZone,
  StudentErased: forgetDeadLetters,
};

/** Adds what every service has: an outbox, an inbox, revocations, and erasure of dead letters. */
export function defineService(service: Service): Service {
  return {
    ...service,
    entities: [...COMMON_ENTITIES, RetentionPeriod, ChosenZone, ...service.entities],
    migrations: [
      ...COMMON_MIGRATIONS,
      CreateRetentionPeriod,
      CreateCampusZone,
      ...service.migrations,
    ],
    handlers: mergeHandlers(COMMON_HANDLERS, service.handlers),
  };
}
