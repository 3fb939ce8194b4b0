import type { Handler } from '@catraca/events';
import { byId } from '@catraca/platform';
import { RecordRow } from './record.entities.js';

/**
 * After a restore from a dump, Kafka hands sync the roster changes that it announced and no longer has.
 * Such a record forgets its hash, so a pull announces it even if the roster has gone back to what the dump holds.
 */
export const forgetOvertaken: Handler<'StudentSynced'> = async (session, events) => {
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
