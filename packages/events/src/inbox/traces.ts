import { groupBy, traceIdOf, type Logger, type ServiceName } from '@catraca/platform';
import type { EventType } from '../catalog.js';
import type { CloudEvent } from '../cloud-event.js';
import type { Handler } from '../service.js';

/** For a handler that publishes: it gets one trace's events at a time, and its own carry that trace. */
export function continuingTraces<Type extends EventType>(handler: Handler<Type>): Handler<Type> {
  return async (session, events, platform) => {
    for (const [trace, own] of groupBy(events, (event) => event.traceparent)) {
      session.trace = trace;
      await handler(session, own, platform);
    }
    session.trace = undefined;
  };
}

/** Logs a line for each trace, and none for events that have no trace. */
export function logTraces(log: Logger, consumer: ServiceName, applied: CloudEvent[]): void {
  for (const [trace, own] of groupBy(applied, (event) => event.traceparent)) {
    if (!trace) continue;
    const types = [...new Set(own.map(({ type }) => type))];
    log.info({ consumer, traceId: traceIdOf(trace), types, events: own.length }, 'events applied');
  }
}
