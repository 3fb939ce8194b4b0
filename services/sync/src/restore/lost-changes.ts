import type { Handler } from '@catraca/events';
import { byId } from '@catraca/platform';
import type { Extension } from '../extension.js';
import { RecordRow } from '../records/record.entities.js';

/**
 * After a restore from a dump, Kafka hands sync the roster changes that it announced and no longer has.
 * Such a record forgets its hash, so a pull announces it even if the roster has gone back to what the dump holds.
 */
const forgetOvertaken: Handler<'StudentSynced'> = async (session, events) => {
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

export const lostChanges: Extension = { handlers: { StudentSynced: forgetOvertaken } };
