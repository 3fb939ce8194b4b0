import type { AfterRestore } from '@catraca/platform';
import { SignInLink, Token } from '../../people/token.entities.js';
import { carryRevocations, carryTokens, clearChangedBadges } from './carry-access.js';
import { carryErasures, carryRoomClosings, carryStudentDecisions } from './carry-decisions.js';

const LISTED_TOKENS = 20;

/** Carries access, erasures and staff's decisions over from the replaced data, if there is any. */
export const afterRestore: AfterRestore = (restored, replaced) =>
  restored.transaction(async (session) => {
    // First, while the only tokens are the backup's.
    const revoked = await carryRevocations(session, replaced);
    const issued = await carryTokens(session, replaced);
    const badges = await clearChangedBadges(session, replaced);
    const erasures = await carryErasures(session, replaced);
    const students = await carryStudentDecisions(session, replaced);
    const rooms = await carryRoomClosings(session, replaced);
    // They may have been used since.
    await session.run(`DELETE FROM ${session.table(SignInLink)}`);

    const valid = await session.select(Token, 'WHERE revokedAt IS NULL ORDER BY role, id', []);
    return [
      `Carried over: revoked tokens ${revoked}, cleared badges ${badges}, new tokens ${issued}, ` +
        `erasures ${erasures}. Unused sign-in links are withdrawn.`,
      `Staff's decisions carried over: suspensions ${students.suspended}, lifted suspensions ${students.reinstated}, ` +
        `removed cards ${students.cards}, closed rooms ${rooms.closed}, reopened rooms ${rooms.reopened}. ` +
        'A card that replaced a removed one must be given again.',
      ...(students.added + rooms.added > 0
        ? [
            `Not in the backup, and added so that those decisions stand: students ${students.added}, closed rooms ${rooms.added}.`,
          ]
        : []),
      [
        'If the replaced data was lost, students erased after the backup are back: erase them ' +
          'again, and repeat the suspensions, card removals and closings made after it. ' +
          'Tokens issued after it then work unlisted, and a token or badge that was ' +
          'revoked after the backup works again. ' +
          `Check the valid tokens (${valid.length}) with "catraca token list":`,
        ...valid.slice(0, LISTED_TOKENS).map(({ id, role }) => `  ${id} ${role}`),
      ].join('\n'),
      'Rooms count the people who were in them at the backup.',
    ];
  });
