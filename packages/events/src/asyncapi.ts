import { z } from 'zod';
import { CATALOG, TOPICS, type EventType } from './catalog.js';
import { envelopeSchema } from './cloud-event.js';

const TYPES = Object.keys(CATALOG) as EventType[];

const traceparent = z.string().optional().describe('W3C Trace Context, if its cause had a trace.');
const headers = z.object({
  'content-type': z.literal('application/cloudevents+json'),
  traceparent,
});

/** The input form of the schema, which allows the fields that a later release may add. */
function jsonSchema(schema: z.ZodType): object {
  const { $schema, ...rest } = z.toJSONSchema(schema, { target: 'draft-7', io: 'input' });
  return rest;
}

function messageOf(type: EventType): object {
  const payload = envelopeSchema.extend({
    type: z.literal(type),
    datacontenttype: z.literal('application/json'),
    traceparent,
    data: CATALOG[type].data,
  });
  return {
    name: type,
    summary: CATALOG[type].summary,
    headers: jsonSchema(headers),
    payload: jsonSchema(payload),
    bindings: { kafka: { key: { type: 'string', description: "The event's `subject`." } } },
  };
}

function keyed<Key extends string>(keys: Key[], valueOf: (key: Key) => object): object {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)]));
}

/** The AsyncAPI 3 document of all that Catraca publishes, from the schemas that its consumers use. */
export function asyncApiDocument(): object {
  return {
    asyncapi: '3.0.0',
    info: {
      title: 'Catraca events',
      version: '1',
      description:
        'CloudEvents 1.0 on Kafka, delivered at least once. Drop repeats by `id`, keep the highest ' +
        '`data.version`, and ignore types and fields that you do not know. ' +
        'Enums are open: a later release may add values. ' +
        '`CATRACA_TOPIC_PREFIX` goes before each address.',
    },
    defaultContentType: 'application/cloudevents+json',
    channels: keyed(TOPICS, (topic) => ({
      address: topic,
      messages: keyed(
        TYPES.filter((type) => CATALOG[type].topic === topic),
        (type) => ({ $ref: `#/components/messages/${type}` }),
      ),
    })),
    operations: keyed(TOPICS, (topic) => ({
      action: 'send',
      channel: { $ref: `#/channels/${topic}` },
    })),
    components: { messages: keyed(TYPES, messageOf) },
  };
}
