import type { Logger } from '../../log.js';
import { Loop } from '../../loop.js';
import { pause } from '../../pause.js';
import type { Database } from '../database.js';
import type { Session } from '../session.js';
import { clearPages, readPragma } from './clear-pages.js';

const CHANNEL = 'scrub';
/** Kept in the file's `user_version`. It starts at 0, so an earlier release's file is scrubbed once. */
const [WANTED, UNDER_WAY, CLEAN] = [0, 1, 2];
/** A scrub takes at most a fifth of the process's time. */
const REST_PER_MS_OF_WORK = 4;
/** A server that is stopping hurries for this long. What is left is done at the next start. */
const HURRY_MS = 2000;
const INTERVAL_MS = 5000;
/**
 * Free pages first, so that none is put to use again with its old bytes. Then all of them twice: a
 * write that splits a page renumbers its neighbours, and can carry one past a pass that is under way.
 */
const PASSES = ['free', 'all', 'all'] as const;

/** Has what this transaction deletes removed from the embedded database's bytes, soon after. */
export async function requestScrub(session: Session): Promise<void> {
  if (!session.dialect.isEmbedded) return;
  await session.run(`PRAGMA user_version = ${WANTED}`);
  session.notifications.add(CHANNEL);
}

/** While a backup copies the main file, nothing may be moved into it from the log. */
const isHeld = async (session: Session): Promise<boolean> =>
  (await readPragma(session, 'wal_autocheckpoint')) === 0;

async function begin(session: Session): Promise<boolean> {
  if ((await readPragma(session, 'user_version')) === CLEAN || (await isHeld(session)))
    return false;
  // Or a page that is freed behind the scrub could carry its bytes past it.
  await session.query('PRAGMA secure_delete = ON', []);
  await session.run(`PRAGMA user_version = ${UNDER_WAY}`);
  return true;
}

/** Empties the log, which still has the pages as they were. Returns false if it must wait. */
async function finish(session: Session): Promise<boolean> {
  if (await isHeld(session)) return false;
  await session.query('PRAGMA wal_checkpoint(TRUNCATE)', []);
  await session.query('PRAGMA secure_delete = FAST', []);
  if ((await readPragma(session, 'user_version')) === UNDER_WAY) {
    await session.run(`PRAGMA user_version = ${CLEAN}`);
  }
  return true;
}

/**
 * Zeroes every byte of a SQLite file that holds no row, whenever `requestScrub` has asked.
 *
 * `VACUUM` would stop the doors for as long as it takes to rewrite the file. `secure_delete` alone
 * misses what was deleted before it was set, and the copies that rows leave when pages split.
 */
export function scrubLoop(database: Database, log: Logger): Loop {
  let hurriesUntil: number | undefined;

  /** Returns false once it is time to give up. */
  async function rest(ms: number, stopping: AbortSignal): Promise<boolean> {
    if (stopping.aborted)
      return performance.now() < (hurriesUntil ??= performance.now() + HURRY_MS);
    await pause(ms, stopping);
    return true;
  }

  async function scrub(stopping: AbortSignal): Promise<boolean> {
    for (const which of PASSES) {
      for (let page: number | undefined = 1; page !== undefined;) {
        const [first, startedAt]: [number, number] = [page, performance.now()];
        page = await database.transaction((session) => clearPages(session, first, which));
        const restMs = (performance.now() - startedAt) * REST_PER_MS_OF_WORK;
        if (!(await rest(restMs, stopping))) return false;
      }
    }
    while (!(await database.read(finish))) {
      if (stopping.aborted) return false;
      await pause(1000, stopping);
    }
    log.debug({ service: database.service }, 'scrubbed');
    return true;
  }

  const loop = new Loop({
    name: `${database.service}:scrub`,
    log,
    intervalMs: INTERVAL_MS,
    async step(stopping) {
      while ((await database.read(begin)) && (await scrub(stopping)));
    },
  });
  database.listen(CHANNEL, () => loop.wake());
  return loop;
}
