import { byId, type Session } from '@catraca/platform';
import type { Job } from '../jobs/job.entities.js';
import type { PreparedRecord } from './prepare-records.js';
import { JobRecord, linkId } from './record.entities.js';

/** 66 bits tell apart the few contents of one key. */
const CONTENT_ID_LENGTH = 11;
const MOST_CONTENTS = 20;

export interface Seen {
  id: string;
  /** One for each page that held it, in order. */
  copies: PreparedRecord[];
  effect: 'created' | 'updated' | 'unchanged';
}

/** Rows of a list whose key this job had already seen with another content. */
export interface KeyConflicts {
  /** The content is new to the job: an edit, or the first sign of a shared key. */
  doubtful: Set<PreparedRecord>;
  /** The content had been replaced and is back, so the source holds both. */
  shared: Set<PreparedRecord>;
}

/** Adds a listed row to the contents that its key has had in this job, and to `conflicts` if it is one. */
function noteContent(
  contents: string | null,
  row: PreparedRecord,
  conflicts: KeyConflicts,
): string | null {
  const content = row.hash.slice(0, CONTENT_ID_LENGTH);
  const earlier = contents?.split(' ') ?? [];
  if (!row.isListed || content === earlier.at(-1)) return contents;
  if (earlier.includes(content)) conflicts.shared.add(row);
  else if (earlier.length > 0 && !row.wasJustEdited) conflicts.doubtful.add(row);
  return [...earlier.slice(0, MOST_CONTENTS - 1), content].join(' ');
}

/** Notes that the job saw these records. Each counts once in its tally, however often it is seen. */
export async function linkRecords(session: Session, job: Job, seen: Seen[]): Promise<KeyConflicts> {
  const old = seen.filter(({ effect }) => effect !== 'created');
  const ids = old.map(({ id }) => linkId(job.id, id));
  const links = byId(await session.findBy(JobRecord, 'id', ids));
  const conflicts: KeyConflicts = { doubtful: new Set(), shared: new Set() };
  const added: JobRecord[] = [];
  const extended: JobRecord[] = [];

  for (const { id: recordId, copies, effect } of seen) {
    const id = linkId(job.id, recordId);
    const link = links.get(id);
    const contents = copies.reduce(
      (earlier, copy) => noteContent(earlier, copy, conflicts),
      link?.contents ?? null,
    );
    if (!link) {
      added.push({ id, contents });
      job.tally[effect] += 1;
    } else if (contents !== link.contents) extended.push({ id, contents });
  }
  await Promise.all([
    session.insert(JobRecord, added),
    session.update(JobRecord, extended, ['contents']),
  ]);
  return conflicts;
}
