import { idsOf, message } from '@catraca/platform';
import { AuditEntry } from '../../audit/audit-entry.entity.js';
import { forgetEntriesOf } from '../trail/forget-entries.js';
import { presentEntries } from '../trail/read-entries.js';
import type { PersonalData } from './kind.js';

const ENTRIES_PER_STEP = 500;
const MOST_BULK_EXPORTS = 1000;
const BULK_EXPORTS =
  "('students.exported', 'visits.exported', 'evacuation.exported', 'at_risk.exported')";

export const trail: PersonalData = {
  title: message('data.trail', 'Who changed, read or exported these data'),
  origin: message('data.trail_origin', 'Catraca itself, as each of those things is done.'),
  purpose: message('data.trail_purpose', 'To account for what is done with personal data.'),

  async copy(session, { id, createdAt }) {
    const own = await session.select(AuditEntry, 'WHERE studentId = ? ORDER BY at, id', [id]);
    const bulk = await session.select(
      AuditEntry,
      `${session.byIndex(AuditEntry, ['action', 'at'])} WHERE action IN ${BULK_EXPORTS} ` +
        `AND at >= ? ORDER BY at DESC LIMIT ${MOST_BULK_EXPORTS}`,
      [createdAt],
    );
    return {
      audit: await presentEntries(session, own),
      bulkExports: await presentEntries(session, bulk.reverse()),
    };
  },

  erase: forgetEntriesOf,

  expire: (database, cutoff) =>
    database.transaction(async (session) => {
      const oldest = `WHERE at < ? LIMIT ${ENTRIES_PER_STEP}`;
      const expired = await session.select(AuditEntry, oldest, [cutoff], ['id']);
      await session.delete(AuditEntry, idsOf(expired));
      return expired.length === ENTRIES_PER_STEP;
    }),
};
