import { byId, Revocation, type AfterRestore } from '@catraca/platform';
import { revoke } from './access/revoke.js';
import { Token } from './access/token.entity.js';
import { Erasure } from './privacy/erasure.entities.js';
import { SignInLink } from './sign-in/sign-in-link.entity.js';
import { Student } from './students/student.entity.js';

const LISTED_TOKENS = 20;

/** Access that was taken away since the backup stays so, as far as the replaced data tells of it. */
export const afterRestore: AfterRestore = async (restored, readReplaced) => {
  const revocations = await readReplaced((session) => session.select(Revocation, '', []));
  const badges = await readReplaced((it) => it.select(Student, '', [], ['id', 'badge']));
  const erasures = await readReplaced((session) => session.select(Erasure, '', [], ['id']));

  return restored.transaction(async (session) => {
    const revoked = await session.insertMissing(Revocation, revocations);
    await revoke(session, await session.lock(Token, [...byId(revoked).keys()]));

    const students = byId(await session.select(Student, '', [], ['id', 'badge']));
    const rebadged = badges.filter(
      (it) => students.has(it.id) && students.get(it.id)?.badge !== it.badge,
    );
    // Badges have no dates, so either of the two may be the revoked one.
    await session.update(
      Student,
      rebadged.map(({ id }) => ({ id, badge: null })),
      ['badge'],
    );
    // They may have been used since.
    await session.run(`DELETE FROM ${session.table(SignInLink)}`);

    const erased = erasures.map(({ id }) => id).filter((id) => students.has(id));
    const valid = await session.select(Token, 'WHERE revokedAt IS NULL ORDER BY role, id', []);
    return [
      `Revoked, from what the replaced data knew: tokens ${revoked.length}, ` +
        `badges that had changed ${rebadged.length}. Unused sign-in links are withdrawn.`,
      [
        'Any other token or badge that was revoked after the backup works again. ' +
          `Check the valid tokens (${valid.length}) with "catraca token list":`,
        ...valid.slice(0, LISTED_TOKENS).map(({ id, role }) => `  ${id} ${role}`),
      ].join('\n'),
      'Tokens issued after the backup still work, and are no longer listed.',
      [
        'Students who were erased after the backup are back. Erase them again.',
        ...erased.map((id) => `  POST /api/v1/students/${id}/erase`),
      ].join('\n'),
      'Rooms count the people who were in them at the backup.',
    ];
  });
};
