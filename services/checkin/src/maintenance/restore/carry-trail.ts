import { DAY_MS, message, type Replaced, type Session } from '@catraca/platform';
import { AuditEntry } from '../../audit/audit-entry.entity.js';
import { audit } from '../../audit/audit.js';
import { forgetErasedAmong } from '../../privacy/trail/forget-entries.js';

const ENTRIES_PER_READ = 1000;
const RESTORE = { id: 'restore', role: null, name: 'catraca restore' };

/** Copies the entries written since the backup, so that a restore hides nothing that was done. */
export async function carryTrail(session: Session, replaced: Replaced): Promise<void> {
  const [latest] = await session.select(AuditEntry, 'ORDER BY at DESC LIMIT 1', [], ['at']);
  // Sync's and analytics' entries can arrive after later ones.
  let last = { at: (latest?.at ?? 0) - 7 * DAY_MS, id: '' };
  const page = `WHERE at >= ? AND (at > ? OR id > ?) ORDER BY at, id LIMIT ${ENTRIES_PER_READ}`;
  for (;;) {
    const after = [last.at, last.at, last.id];
    const entries = await replaced.read((it) => it.select(AuditEntry, page, after));
    if (entries.length === 0) break;
    await forgetErasedAmong(session, await session.insertMissing(AuditEntry, entries));
    last = entries.at(-1) ?? last;
  }
  await audit(session, RESTORE, {
    action: message('backup.restored', 'Restored a backup, which undid the changes made since'),
    subject: { type: 'backup' },
  });
}
