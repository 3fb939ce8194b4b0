import { pagesOf, Revocation, type Database, type Session } from '@catraca/platform';
import { campusChanged, ChosenZone } from '../campus-zone.js';
import { CATALOG } from '../catalog.js';
import { publish } from '../outbox/publish.js';
import { DEFAULT_RETENTION_DAYS, retentionChanged, RetentionPeriod } from '../retention-period.js';
import { tokenRevoked } from '../service.js';
import { OutboxRow } from '../tables.js';
import type { KafkaConnection } from './connection.js';

const { topic: TOPIC } = CATALOG.TokenRevoked;
const UNUSUAL_PERIOD = `WHERE days <> ${DEFAULT_RETENTION_DAYS}`;

/** The fewest events that the topic holds if it lost none. One statement, so that the counts agree. */
async function countSent(session: Session): Promise<number> {
  const [row] = await session.query<{ sent: number }>(
    `SELECT (SELECT COUNT(*) FROM ${session.table(Revocation)})` +
      ` + (SELECT COUNT(*) FROM ${session.table(RetentionPeriod)} ${UNUSUAL_PERIOD})` +
      ` + (SELECT COUNT(*) FROM ${session.table(ChosenZone)})` +
      ` - (SELECT COALESCE(SUM(events), 0) FROM ${session.table(OutboxRow)} WHERE topic = ?) AS sent`,
    [TOPIC],
  );
  return Number(row?.sent);
}

/**
 * `access.events` is kept for ever, so one that holds fewer events than check-in sent has lost some. A
 * service that had not read them would accept revoked tokens for ever, so check-in sends them all again.
 */
export async function repeatLostEvents(database: Database, kafka: KafkaConnection): Promise<void> {
  if (database.service !== 'checkin') return;
  const sent = await database.read(countSent);
  if (sent <= 0) return;
  const partitions = await kafka.admin.fetchTopicOffsets(kafka.prefix + TOPIC);
  const held = partitions.reduce((sum, { low, high }) => sum + Number(high) - Number(low), 0);
  if (held >= sent) return;

  await database.transaction(async (session) => {
    const periods = await session.select(RetentionPeriod, UNUSUAL_PERIOD, []);
    const zones = await session.select(ChosenZone, '', []);
    await publish(session, [...periods.map(retentionChanged), ...zones.map(campusChanged)]);
  });
  for await (const rows of pagesOf(database, Revocation)) {
    await database.transaction((session) => publish(session, rows.map(tokenRevoked)));
  }
}
