import { applyErasures } from './erasure/apply-erasures.js';
import { ErasedStudents } from './erasure/erased-students.js';
import { Erasure, Tombstone } from './erasure/erasure.entities.js';
import { RosterSweep } from './erasure/roster-sweep.js';
import { ChangesController } from './feed/changes.controller.js';
import { FeedWriter, Removal } from './feed/feed.entities.js';
import { forgetOvertaken } from './lost-changes.js';
import { JobRecord, RecordRow } from './record.entities.js';
import { RecordsController } from './records.controller.js';

/** What jobs have fetched: storing it, exporting it, following its changes and erasing it. */
export const records = {
  controllers: [RecordsController, ChangesController],
  providers: [ErasedStudents, RosterSweep],
  entities: [RecordRow, JobRecord, Erasure, Tombstone, FeedWriter, Removal],
  handlers: { StudentErased: applyErasures, StudentSynced: forgetOvertaken },
};
