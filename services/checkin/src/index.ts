import { continuingTraces, defineService, mergeHandlers } from '@catraca/events';
import { Module, type Provider, type Type } from '@nestjs/common';
import { attendance } from './attendance/index.js';
import { keepAttendanceInStep } from './attendance/risk/follow-timetable.js';
import { storeAudited } from './audit/audit.js';
import { auditing } from './audit/index.js';
import { campus } from './campus/index.js';
import { applyRoster } from './campus/roster/apply-roster.js';
import { door } from './door/index.js';
import { keepDoorsInStep } from './door/schedule/follow-timetable.js';
import { maintenance } from './maintenance/index.js';
import { afterRestore } from './maintenance/restore/after-restore.js';
import { migrations } from './migrations/index.js';
import { people } from './people/index.js';
import { privacy } from './privacy/index.js';
import { forgetLateEntries } from './privacy/trail/forget-entries.js';
import { announceTimetable } from './timetable/announce.js';
import { timetable } from './timetable/index.js';
import { TimetableStore } from './timetable/store.js';
import { receiveEnrolments, receiveMeetings } from './timetable/synced/receive.js';
import { receiveClasses } from './timetable/synced/roster-classes.js';

/**
 * The later folders that follow the timetable's changes are listed here, since it cannot import them.
 * The doors come last, because scans wait for the rooms that they lock.
 */
const timetableStore = new TimetableStore([
  announceTimetable,
  keepAttendanceInStep,
  keepDoorsInStep,
]);

/** Each imports only from those before it. */
const capabilities: { controllers: Type[]; providers: Provider[]; entities: Type[] }[] = [
  auditing,
  campus,
  people,
  timetable(timetableStore),
  door,
  attendance,
  privacy,
  maintenance,
];

@Module({
  controllers: capabilities.flatMap((it) => it.controllers),
  providers: capabilities.flatMap((it) => it.providers),
})
class CheckinModule {}

export const checkin = defineService({
  name: 'checkin',
  module: CheckinModule,
  entities: capabilities.flatMap((it) => it.entities),
  migrations,
  handlers: mergeHandlers(
    { StudentSynced: continuingTraces(applyRoster), ActionAudited: storeAudited },
    { ActionAudited: forgetLateEntries },
    {
      ClassSynced: receiveClasses(timetableStore),
      EnrolmentSynced: receiveEnrolments,
      MeetingSynced: receiveMeetings,
    },
  ),
  afterRestore: afterRestore(timetableStore),
});
