import { message, type Session } from '@catraca/platform';
import { takeWhile } from 'es-toolkit';
import { presentRefusal } from '../../door/refusals/refusals.controller.js';
import { RefusedScan } from '../../door/refusals/refused-scan.entity.js';
import type { PersonalData } from './kind.js';

const REFUSALS_PER_STEP = 500;

/** Expired refusals stay in their table, so a process remembers how far it has come. */
let lastExpired = '';

function forget(session: Session, rows: { id: string }[]): Promise<void> {
  const cleared = rows.map(({ id }) => ({ id, studentId: null, credentialId: null }));
  return session.update(RefusedScan, cleared, ['studentId', 'credentialId']);
}

export const refusals: PersonalData = {
  title: message('data.refusals', 'Refused scans'),
  origin: message(
    'data.refusals_origin',
    'The doors, which refuse by fixed rules: an inactive student, a closed or full room, or a code that is no longer valid.',
  ),
  purpose: message(
    'data.refusals_purpose',
    'To explain a refusal, and to see where seats are lacking.',
  ),

  async copy(session, { id }) {
    const rows = await session.select(RefusedScan, 'WHERE studentId = ? ORDER BY id', [id]);
    return { refusals: rows.map(presentRefusal) };
  },

  async erase(session, studentId) {
    const rows = await session.findBy(RefusedScan, 'studentId', [studentId], ['id']);
    await forget(session, rows);
    return rows.length > 0;
  },

  async expire(database, cutoff) {
    const expired = await database.transaction(async (session) => {
      const page = `WHERE id > ? ORDER BY id LIMIT ${REFUSALS_PER_STEP}`;
      const columns = ['id', 'studentId', 'refusedAt'] as const;
      const rows = await session.select(RefusedScan, page, [lastExpired], columns);
      const old = takeWhile(rows, ({ refusedAt }) => refusedAt < cutoff);
      const named = old.filter(({ studentId }) => studentId !== null);
      await forget(session, named);
      return old;
    });
    lastExpired = expired.at(-1)?.id ?? lastExpired;
    return expired.length === REFUSALS_PER_STEP;
  },
};
