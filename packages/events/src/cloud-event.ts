import { readTrace, type Trace } from '@catraca/platform';
import { z } from 'zod';
import { CATALOG, type EventData, type EventType } from './catalog.js';

/** Events are small; anything past this is parked by the relay or dead-lettered by a consumer. */
export const MAX_EVENT_BYTES = 256 * 1024;
export const LONGEST_SUBJECT = 64;

export const envelopeSchema = z.object({
  specversion: z.literal('1.0'),
  id: z.string().min(1).max(64),
  source: z.string().min(1),
  type: z.string(),
  subject: z.string().min(1).max(LONGEST_SUBJECT),
  time: z.iso.datetime({ offset: true }),
  traceparent: z.unknown().transform(readTrace).optional(),
  data: z.unknown(),
});

/** CloudEvents 1.0 in JSON. `subject` is the aggregate's id. */
export type CloudEvent<Type extends EventType = EventType> = {
  [T in Type]: Omit<z.infer<typeof envelopeSchema>, 'type' | 'data'> & {
    type: T;
    data: EventData<T>;
  };
}[Type];

/** An event on its way, as text. */
export interface Message {
  topic: string;
  key: string;
  payload: string;
}

/** `publish` puts the trace first, so that the relay need not parse what it sends. */
export function traceOf({ payload }: Message): Trace {
  return /^\{"traceparent":"([\w-]{55})"/.exec(payload)?.[1];
}

/** An event that a consumer can never apply. The message is stored, and must quote no event data. */
export class UnusableEvent extends Error {
  override readonly name = 'UnusableEvent';
}

function checked<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`);
  throw new UnusableEvent(`Not a valid ${what}. ${faults.join('; ')}`);
}

function parseJson(payload: string): unknown {
  if (Buffer.byteLength(payload) > MAX_EVENT_BYTES) {
    throw new UnusableEvent(`The message is over ${MAX_EVENT_BYTES} bytes.`);
  }
  try {
    return JSON.parse(payload);
  } catch {
    throw new UnusableEvent('The message is not JSON.');
  }
}

/** Returns undefined for a type that is not `wanted`, which may be one from a later release. */
export function parseEvent(payload: string, wanted: readonly EventType[]): CloudEvent | undefined {
  const envelope = checked(envelopeSchema, parseJson(payload), 'CloudEvent');
  const type = wanted.find((candidate) => candidate === envelope.type);
  if (!type) return undefined;
  return {
    ...envelope,
    data: checked<unknown>(CATALOG[type].data, envelope.data, type),
  } as CloudEvent;
}
