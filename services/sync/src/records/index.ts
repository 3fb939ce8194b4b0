import { applyErasures } from './erasure/apply-erasures.js';
import { ErasedStudents } from './erasure/erased-students.js';
import { Erasure, Tombstone } from './erasure/erasure.entities.js';
import { RosterSweep } from './erasure/roster-sweep.js';
import { ChangesController } from './feed/changes.controller.js';
import { FeedWriter, Removal } from './feed/feed.entities.js';
import { IndexKeeper } from './indexing/index-keeper.js';
import { IndexRow, IndexState, TotalRow } from './indexing/index.entities.js';
import { forgetOvertaken } from './lost-changes.js';
import { JobRecord, RecordRow } from './record.entities.js';
import { RecordsController } from './records.controller.js';

/** What jobs have fetched: storing it, exporting it, following its changes, indexing it and erasing it. */
export const records = {
  controllers: [RecordsController, ChangesController],
  providers: [ErasedStudents, RosterSweep, IndexKeeper],
  entities: [
    RecordRow,
    JobRecord,
    Erasure,
    Tombstone,
    FeedWriter,
    Removal,
    IndexState,
    IndexRow,
    TotalRow,
  ],
  handlers: {
    StudentErased: applyErasures,
    StudentSynced: forgetOvertaken,
    ClassSynced: forgetOvertaken,
    EnrolmentSynced: forgetOvertaken,
    MeetingSynced: forgetOvertaken,
  },
};
