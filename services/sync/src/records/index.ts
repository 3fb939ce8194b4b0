import { applyErasures } from './erasure/apply-erasures.js';
import { ErasedStudents } from './erasure/erased-students.js';
import { Erasure, Tombstone } from './erasure/erasure.entities.js';
import { RosterSweep } from './erasure/roster-sweep.js';
import { forgetOvertaken } from './lost-changes.js';
import { JobRecord, RecordRow } from './record.entities.js';
import { RecordsController } from './records.controller.js';

/** What jobs have fetched: storing it, exporting it and erasing it. */
export const records = {
  controllers: [RecordsController],
  providers: [ErasedStudents, RosterSweep],
  entities: [RecordRow, JobRecord, Erasure, Tombstone],
  handlers: { StudentErased: applyErasures, StudentSynced: forgetOvertaken },
};
