import { clock, type AfterRestore } from '@catraca/platform';
import { SignInLink, Token } from '../../people/token.entities.js';
import { PasswordLink } from '../../people/users/user.entity.js';
import type { TimetableStore } from '../../timetable/store.js';
import { carryRevocations, carryTokens, clearChangedBadges } from './carry-access.js';
import { carryErasures, carryRoomClosings, carryStudentDecisions } from './carry-decisions.js';
import { carryIdentities } from './carry-identities.js';
import { carryMarks } from './carry-marks.js';
import { carryTimetable } from './carry-timetable.js';
import { carryTrail } from './carry-trail.js';
import { carryUsers } from './carry-users.js';

const LISTED_TOKENS = 20;

/** Carries access, erasures and staff's decisions over from the replaced data, if there is any. */
export const afterRestore =
  (timetable: TimetableStore): AfterRestore =>
  (restored, replaced) =>
    restored.transaction(async (session) => {
      // First, while the only tokens are the backup's.
      const revoked = await carryRevocations(session, replaced);
      const issued = await carryTokens(session, replaced);
      const users = await carryUsers(session, replaced);
      const badges = await clearChangedBadges(session, replaced);
      // Before the erasures, which reach into it.
      await carryTrail(session, replaced);
      const erasures = await carryErasures(session, replaced);
      const students = await carryStudentDecisions(session, replaced);
      const rooms = await carryRoomClosings(session, replaced);
      await carryIdentities(session, replaced);
      const ofTimetable = await carryTimetable(session, replaced, timetable);
      const ofMarks = await carryMarks(session, replaced);
      // They may have been used since.
      await session.run(`DELETE FROM ${session.table(SignInLink)}`);
      await session.run(`DELETE FROM ${session.table(PasswordLink)}`);

      const isValid = 'revokedAt IS NULL AND (expiresAt IS NULL OR expiresAt > ?)';
      const valid = await session.select(Token, `WHERE ${isValid} ORDER BY role, id`, [
        clock.now(),
      ]);
      return [
        `Carried over: revoked tokens ${revoked}, cleared badges ${badges}, new tokens ${issued}, ` +
          `erasures ${erasures}. Unused sign-in links are withdrawn.`,
        `Users added, changed or deleted since the backup, and carried over with their passwords: ${users}. ` +
          'If the replaced data was lost, check who is enabled with "catraca user list".',
        `Staff's decisions carried over: suspensions ${students.suspended}, lifted suspensions ${students.reinstated}, ` +
          `removed cards ${students.cards}, closed rooms ${rooms.closed}, reopened rooms ${rooms.reopened}. ` +
          'A card that replaced a removed one must be given again.',
        ...(students.added + rooms.added > 0
          ? [
              `Not in the backup, and added so that those decisions stand: students ${students.added}, closed rooms ${rooms.added}.`,
            ]
          : []),
        ...ofTimetable,
        ...ofMarks,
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
