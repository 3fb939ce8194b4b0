import { access } from './access.js';
import { attendance } from './attendance.js';
import { enrolments } from './enrolments.js';
import type { PersonalData } from './kind.js';
import { record } from './record.js';
import { refusals } from './refusals.js';
import { rosterEnrolments } from './roster-enrolments.js';
import { roster } from './roster.js';
import { signInAccounts } from './sign-in-accounts.js';
import { trail } from './trail.js';
import { visits } from './visits.js';

/**
 * All that check-in holds about a student. A student's copy, erasure, deletion and retention go
 * through this list, in its order, so a new table that holds a student's id needs only a place here.
 */
export const PERSONAL_DATA: PersonalData[] = [
  record,
  visits,
  attendance,
  refusals,
  enrolments,
  rosterEnrolments,
  roster,
  access,
  signInAccounts,
  trail,
];
