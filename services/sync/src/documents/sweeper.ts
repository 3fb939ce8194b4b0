import { clock, Database, Loop, Platform, type Session } from '@catraca/platform';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Job, UNFINISHED } from '../jobs/job.entities.js';
import { DocumentRow, passageId, PassageRow } from './project.entities.js';

const DUTY = 'sync:sweep-documents';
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
  await session.delete(
    PassageRow,
    passages.map(({ id }) => id),
  );
  if (passages.length < PASSAGES_PER_STEP) await session.delete(DocumentRow, [document.id]);
  return true;
}

/** Removes the text of replaced and deleted documents, once no job that may be reading it is left. */
@Injectable()
export class Sweeper implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly loop: Loop;

  constructor({ log, locks }: Platform, database: Database) {
    const step = (): Promise<boolean | void> =>
      locks.runAlone(DUTY, () => database.transaction(sweep));
    this.loop = new Loop({ name: DUTY, log, intervalMs: 2000, step });
  }

  onApplicationBootstrap(): void {
    this.loop.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.loop.stop();
  }
}
