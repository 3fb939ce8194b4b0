import { AddCardKeys } from './add-card-keys.js';
import { AddClassEnds } from './add-class-ends.js';
import { AddClassTerms } from './add-class-terms.js';
import { AddFormerUsernames } from './add-former-usernames.js';
import { AddKioskLimits } from './add-kiosk-limits.js';
import { AddListingClocks } from './add-listing-clocks.js';
import { AddPrivacyRecords } from './add-privacy-records.js';
import { AddRefusalMessage } from './add-refusal-message.js';
import { AddRosterLinkOrigin } from './add-roster-link-origin.js';
import { AddStaffDecisions } from './add-staff-decisions.js';
import { AddTokenScopes } from './add-token-scopes.js';
import { AddUsersAndSessions } from './add-users-and-sessions.js';
import { AddVisitEnds } from './add-visit-ends.js';
import { AddWithheld } from './add-withheld.js';
import { CreateAttendance } from './create-attendance.js';
import { CreateAuditEntries } from './create-audit-entries.js';
import { CreateCheckinTables } from './create-checkin-tables.js';
import { CreateEnrolmentTables } from './create-enrolment-tables.js';
import { CreateIdentities } from './create-identities.js';
import { CreateSignInLinks } from './create-sign-in-links.js';
import { CreateSyncedTimetable } from './create-synced-timetable.js';
import { CreateTimetable } from './create-timetable.js';
import { IndexDecisions } from './index-decisions.js';

export const migrations = [
  CreateCheckinTables,
  CreateSignInLinks,
  AddStaffDecisions,
  AddCardKeys,
  ...AddRosterLinkOrigin,
  ...AddVisitEnds,
  ...AddKioskLimits,
  AddRefusalMessage,
  IndexDecisions,
  ...AddTokenScopes,
  ...AddUsersAndSessions,
  CreateIdentities,
  CreateAuditEntries,
  ...AddPrivacyRecords,
  ...AddWithheld,
  CreateTimetable,
  AddFormerUsernames,
  ...AddListingClocks,
  ...AddClassEnds,
  CreateEnrolmentTables,
  CreateAttendance,
  CreateSyncedTimetable,
  ...AddClassTerms,
];
