import {
  clock,
  message,
  wait,
  type Collection,
  type ProjectDocument,
} from '@catraca/connector-kit';
import type { BedrockTask } from './settings.js';

const RECHECK_MS = 1000;
const NEVER_CAME = message('upload_unfinished', 'Its upload did not finish: send it again');

/** The names of the documents that a job has waited for. */
const AWAITED: Collection<string[]> = { name: 'awaited', scope: 'job' };
const KEY = 'documents';

const missing = (name: string): ProjectDocument => ({
  ...{ id: '', name, format: 'text', sha256: '', textSha256: null, passages: 0 },
  ...{ unreadable: NEVER_CAME.text, whyUnreadable: NEVER_CAME, unreadParts: [] },
});

/**
 * The project's documents, once none is on its way; until then it ends the task. One that was awaited
 * and never came is listed as unreadable, so that the result names it.
 */
export async function takeInventory(task: BedrockTask): Promise<ProjectDocument[]> {
  const { project } = task.input;
  const arriving = await task.documents.arriving(project);
  const awaited = new Set(await task.state(AWAITED).get(KEY));
  if (arriving.some((name) => !awaited.has(name))) {
    await task.state(AWAITED).change(KEY, () => [...new Set([...awaited, ...arriving])]);
  }
  if (arriving.length > 0) throw wait(clock.now() + RECHECK_MS, 'uploads');

  const documents = await task.documents.list(project);
  for (const { name } of documents) awaited.delete(name);
  return [...documents, ...[...awaited].map(missing)];
}
