import { Background, clock, Database, idsOf, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Job, UNFINISHED } from '../jobs/job.entities.js';
import { DocumentRow, passageId, PassageRow } from './project.entities.js';

const PASSAGES_PER_STEP = 200;

async function sweep(session: Session): Promise<boolean> {
  const documents = session.table(DocumentRow);
  const [document] = await session.select(
    DocumentRow,
    `WHERE sweepAt <= ? AND NOT EXISTS (
       SELECT 1 FROM ${session.table(Job)} j WHERE j.project = ${documents}.project
         AND j.status IN ${UNFINISHED} AND j.createdAt <= ${documents}.sweepAt) LIMIT 1`,
    [clock.now()],
  );
  if (!document) return false;
  const passages = await session.select(
    PassageRow,
    `WHERE id >= ? AND id < ? LIMIT ${PASSAGES_PER_STEP}`,
    [passageId(document.id, 0), passageId(document.id, document.passages)],
    ['id'],
  );
  await session.delete(PassageRow, idsOf(passages));
  if (passages.length < PASSAGES_PER_STEP) await session.delete(DocumentRow, [document.id]);
  return true;
}

/** Removes the text of replaced and deleted documents, once no job that may be reading it is left. */
@Injectable()
export class Sweeper {
  constructor(background: Background, database: Database) {
    background.repeatAlone('sync:sweep-documents', 2000, () => database.transaction(sweep));
  }
}
