import { access } from '../access/messages.js';
import { attendance, attendanceRules, statuses, statusLetters } from '../attendance/messages.js';
import { enrolmentFields, enrolmentImport, enrolments } from '../enrolments/messages.js';
import { evacuation } from '../evacuation/messages.js';
import { facilities } from '../facilities/messages.js';
import { firstRun } from '../first-run/messages.js';
import { conflict } from '../forms/messages.js';
import { imports } from '../imports/messages.js';
import { kiosk, methods } from '../kiosk/messages.js';
import { live } from '../live/messages.js';
import { people } from '../people/messages.js';
import { phone } from '../phone/messages.js';
import { audit, auditFields, auditValues, dataCopy, erasures } from '../privacy/messages.js';
import { projects } from '../projects/messages.js';
import { camera } from '../qr/messages.js';
import { reports } from '../reports/messages.js';
import { retention } from '../retention/messages.js';
import { rooms } from '../rooms/messages.js';
import { session } from '../session/messages.js';
import { navigation, roles } from '../shell/messages.js';
import { signOn } from '../single-sign-on/messages.js';
import { students } from '../students/messages.js';
import { gateway } from '../sync/connections/gateway-messages.js';
import { preview, signs } from '../sync/connections/preview-messages.js';
import { destination } from '../sync/destination/messages.js';
import { stages, sync, units, waits } from '../sync/messages.js';
import { timetable, timetableFields, timetableImport } from '../timetable/messages.js';
import { common } from '../ui/messages.js';
import { visits } from '../visits/messages.js';

export const catalogues = {
  access,
  attendance,
  attendanceRules,
  audit,
  auditFields,
  auditValues,
  camera,
  common,
  conflict,
  dataCopy,
  erasures,
  destination,
  enrolmentFields,
  enrolmentImport,
  enrolments,
  evacuation,
  facilities,
  firstRun,
  gateway,
  imports,
  kiosk,
  live,
  methods,
  navigation,
  people,
  phone,
  preview,
  projects,
  reports,
  retention,
  roles,
  rooms,
  session,
  signOn,
  signs,
  stages,
  statuses,
  statusLetters,
  students,
  sync,
  timetable,
  timetableFields,
  timetableImport,
  units,
  visits,
  waits,
};
