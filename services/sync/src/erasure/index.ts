import type { Extension } from '../extension.js';
import { applyErasures } from './apply-erasures.js';
import { ErasedStudents } from './erased-students.js';
import { CreateErasureTables, Erasure, Tombstone } from './erasure.entities.js';
import { RosterSweep } from './roster-sweep.js';

export const erasure: Extension = {
  entities: [Erasure, Tombstone],
  migrations: [CreateErasureTables],
  providers: [ErasedStudents, RosterSweep],
  handlers: { StudentErased: applyErasures },
};
