import type { Handler } from '@catraca/events';
import { byId } from '@catraca/platform';
import { RecordRow } from './record.entities.js';

type Announced = 'StudentSynced' | 'ClassSynced' | 'EnrolmentSynced' | 'MeetingSynced';

/**
 * After a restore from a dump, Kafka may hold a change that is newer than the stored record.
 * Clearing the record's hash makes the next job publish it, even if the source again matches the dump.
 */
export const forgetOvertaken: Handler<Announced> = async (session, events) => {
  const ids = events.map(({ subject }) => subject);
  const records = byId(await session.findBy(RecordRow, 'id', ids, ['id', 'updatedAt']));
  for (const { subject, time } of events) {
    const announcedAt = Date.parse(time);
    if (announcedAt <= (records.get(subject)?.updatedAt ?? Infinity)) continue;
    await session.run(
      `UPDATE ${session.table(RecordRow)} SET hash = '' WHERE id = ? AND updatedAt < ?`,
      [subject, announcedAt],
    );
  }
};
