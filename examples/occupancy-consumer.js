// Follows the occupancy of every room from Catraca's events. It needs only kafkajs.
//
//   KAFKA_BROKERS=localhost:9092 node occupancy-consumer.js
//
// It also reads CATRACA_TOPIC_PREFIX and the other KAFKA_ settings of Catraca itself.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Kafka, logLevel } from 'kafkajs';

/**
 * @typedef {object} Visit
 * @property {string} roomId
 * @property {string | null} checkedOutAt
 * @property {boolean} [voided]
 * @property {number} version
 */

const VISIT_TYPES = ['AttendanceCheckedIn', 'AttendanceCheckedOut', 'AttendanceCorrected'];

/** @type {Map<string, Visit>} */
const visits = new Map();
/** @type {Map<string, number>} */
const occupancy = new Map();

/**
 * @param {Visit} visit
 * @param {1 | -1} sign
 * @returns {void}
 */
function count({ roomId, checkedOutAt, voided }, sign) {
  const seats = checkedOutAt === null && !voided ? sign : 0;
  occupancy.set(roomId, (occupancy.get(roomId) ?? 0) + seats);
}

/**
 * Events may repeat and come in any order. Each holds a visit's whole state, so the highest version wins.
 * @param {{ type: string, subject: string, traceparent?: string, data: Visit }} event
 * @returns {void}
 */
function apply({ type, subject, traceparent, data }) {
  if (!VISIT_TYPES.includes(type)) return;
  const known = visits.get(subject);
  if (known && known.version >= data.version) return;
  if (known) count(known, -1);
  count(data, 1);
  visits.set(subject, data);
  for (const roomId of new Set([known?.roomId ?? data.roomId, data.roomId])) {
    console.log(JSON.stringify({ roomId, occupancy: occupancy.get(roomId), traceparent }));
  }
}

const { KAFKA_BROKERS = 'localhost:9092', CATRACA_TOPIC_PREFIX = '' } = process.env;
const { KAFKA_TLS, KAFKA_CA_FILE, KAFKA_SASL_MECHANISM: mechanism } = process.env;
const { KAFKA_USERNAME: username, KAFKA_PASSWORD: password } = process.env;
const usesTls = KAFKA_TLS ? KAFKA_TLS === 'true' : Boolean(KAFKA_CA_FILE || mechanism);
const login = /** @type {import('kafkajs').SASLOptions} */ ({ mechanism, username, password });

const consumer = new Kafka({
  brokers: KAFKA_BROKERS.split(','),
  ssl: usesTls && { ca: KAFKA_CA_FILE ? readFileSync(KAFKA_CA_FILE) : undefined },
  sasl: mechanism ? login : undefined,
  logLevel: logLevel.NOTHING,
}).consumer({
  // The state is in memory, so each run reads from the start. With a database, keep one group.
  groupId: `${CATRACA_TOPIC_PREFIX}occupancy-example-${randomUUID()}`,
  maxWaitTimeInMs: 500,
});
// After some errors kafkajs stops for good, and leaves the process running.
consumer.on(consumer.events.CRASH, ({ payload }) => {
  console.error(payload.error.message);
  if (!payload.restart) process.exit(1);
});
for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => consumer.disconnect().finally(() => process.exit()));
}

await consumer.connect();
await consumer.subscribe({
  topics: [`${CATRACA_TOPIC_PREFIX}attendance.events`],
  fromBeginning: true,
});
await consumer.run({
  eachMessage: async ({ partition, message }) => {
    try {
      apply(JSON.parse(String(message.value)));
    } catch {
      console.error(`Skipped offset ${message.offset} of partition ${partition}: not an event.`);
    }
  },
});
